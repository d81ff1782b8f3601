# yaml-language-server: $schema=./study.schema.json
#
# After Hase and Bansal (2020): do explanations make people better at predicting a model? The method is between subjects,
# and the phase within. The loans are made up. docs/templates.md says where this departs from the paper.
format: xrl-study/1
id: before-and-after
title: What will the computer say?

conditions:
  - { id: weights, name: Feature weights, factors: { method: weights } }
  - { id: rule, name: Rule, factors: { method: rule } }
  - { id: prototype, name: Similar case, factors: { method: prototype } }
  - { id: boundary, name: Decision boundary, factors: { method: boundary } }
  - { id: composite, name: All four, factors: { method: composite } }

design:
  type: between

recruitment:
  source: open
  # Failing both attention checks leads to the failedAttention ending.
  attentionFailuresAllowed: 1

# Use the wording that your ethics board approved, with your name and how to reach you.
consent: |
  You will see how a computer judges made-up loans, and predict what it says about others. This takes about 10 minutes.
  We store what you answer, what you click and how long you take, and may publish that without identifying you.
  You can stop at any time, and erase your answers with the link at the foot of the page.

steps:
  - id: instructions
    title: Loans, and a computer that judges them
    instructions: true
    text: |
      You will see people who took out a loan. **They are all made up.** Each loan was in the end either repaid or not.

      - **Yearly income**: what the person earns in a year (£16,000 to £70,000)
      - **Loan**: how much they borrowed (£2,000 to £24,000)
      - **Other debts**: what they already owed (£0 to £18,000)
      - **Years in the job**: how long they had had their job (0 to 15)
      - **Late payments**: bills paid late in the year before (0 to 5)

      A computer has learned from past loans to say whether one will be repaid. It is sometimes wrong.
      Your task is to predict **what the computer says**, whether or not it is right.

      You study eight examples and make eight predictions. Then you study the examples again, with notes on the
      computer's reasons, and predict once more.

  - id: understanding
    title: A quick check
    purpose: comprehension
    questions:
      - id: task-understood
        type: choice
        prompt: What are you asked to predict?
        options: [Whether a loan was really repaid, What the computer says about a loan, How large a loan is]
        answer: What the computer says about a loan

  - id: examples
    title: "Part 1 of 4: study an example"
    items:
      - from: before-and-after/examples.csv
        id: "{id}"
        stimuli:
          - &loan
            name: loan
            table:
              Yearly income: "{income}"
              Loan: "{loan}"
              Other debts: "{debts}"
              Years in the job: "{job}"
              Late payments: "{late}"
          - &verdict
            name: verdict
            passage: "The computer said: **{prediction}**. What really happened: {truth}."

  - id: pre
    title: "Part 2 of 4: predict the computer"
    factors: { phase: pre }
    shuffle: true
    questions: &questions
      - { id: says, type: choice, prompt: "What does the computer say?", options: [Repaid, Not repaid] }
    # The model is right on half of these, so guessing what really happened does no better than chance.
    items: &cases
      - { from: before-and-after/cases.csv, id: "{id}", answer: "{prediction}", stimuli: [*loan] }

  - id: explained
    title: "Part 3 of 4: study its reasons"
    questions:
      - id: helpful
        type: likert
        points: 7
        labels: [Not at all, Completely]
        prompt: How well does this show you why the computer said so?
    items:
      - from: before-and-after/examples.csv
        id: "{id}"
        stimuli:
          - *loan
          - *verdict
          - name: weights
            passage: "The computer gives each fact points: plus for “Repaid”, and minus against it. {weights}"
            when: { factor: method, is: [weights, composite] }
          - { name: rule, passage: "{rule}", when: { factor: method, is: [rule, composite] } }
          - { name: similar, passage: "{similar}", when: { factor: method, is: [prototype, composite] } }
          - { name: boundary, passage: "{boundary}", when: { factor: method, is: [boundary, composite] } }

  # The same items as before, so that each person's change can be measured on each.
  - id: post
    title: "Part 4 of 4: predict the computer again"
    factors: { phase: post }
    shuffle: true
    questions: *questions
    items: *cases

  - id: attention-choice
    title: "Part 4 of 4: predict the computer again"
    purpose: attention
    among: post
    questions:
      - id: attention-choice
        type: choice
        prompt: This question checks that you are reading. Please choose "Not repaid".
        options: [Repaid, Not repaid]
        answer: Not repaid

  - id: attention-rating
    title: One more rating
    purpose: attention
    questions:
      - id: attention-rating
        type: likert
        prompt: "To show that you are reading, please choose 2."
        answer: 2

endings:
  completed:
    text: Your answers are saved. Other people saw other kinds of note, and we will compare which helped most.

analysis:
  primary: gain
  measures:
    - { id: gain, label: Gain in accuracy, of: accuracy, where: { phase: post }, minus: { phase: pre } }
  # Does each method change accuracy? The results also have a mixed model, which allows for the choice of cases.
  contrasts:
    - { id: weights, measure: gain, of: { method: weights }, against: 0 }
    - { id: rule, measure: gain, of: { method: rule }, against: 0 }
    - { id: prototype, measure: gain, of: { method: prototype }, against: 0 }
    - { id: boundary, measure: gain, of: { method: boundary }, against: 0 }
    - { id: composite, measure: gain, of: { method: composite }, against: 0 }
