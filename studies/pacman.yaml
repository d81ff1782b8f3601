# yaml-language-server: $schema=./study.schema.json
#
# The user study of Luss, Dhurandhar and Liu, "Local Explanations for Reinforcement Learning" (AAAI 2023),
# section 5 and appendix I: can people tell an agent's aim from SSX, and from Viper-D?
format: xrl-study/1
id: pacman
title: AI explanations for Pacman
game: minipacman
# The worked examples describe the pictures that this seed draws. Change it, and they need rewriting.
seed: 1

conditions:
  - id: ssx
    name: SSX
    method: ssx
    guide: |
      Each **way** is one course that the game may take from the same start. Read its steps in order.
      A way shows at most its last five boards, so it may begin some steps after the start.
      The last board, with pink walls, is the **target**: a position that Pacman is making for.
  - id: viper-d
    name: Viper-D
    method: viper
    guide: |
      Each **rule** names a move. Pacman makes it when the rule's words about food are true,
      and he, the ghost and the pill are each on a cell marked on their board.
      If a rule needs the ghost to be red or yellow, or the pill to be there or gone, it says so above that board.
      "Food remaining" is the number of dots left in the maze.

design:
  type: within
  order: interleaved
  labels: balanced

# Before you recruit, add your name, your institution and how to reach you, as your ethics board requires.
consent: |
  We are studying how well people understand explanations of what a computer player is trying to do.
  You will look at pictures of a small Pacman game, answer 20 short questions about them, and rate them.
  It takes about 10 to 15 minutes, and you need know nothing about AI.

  - We store your answers and how long each took. We do not store your name or IP address.
  - The answers may be published and shared for research, in a form that does not identify you.
  - Taking part is voluntary. You can stop at any time, and you can erase your answers with the
    link at the foot of every page.

  By going on you confirm that you are at least 18 and agree to take part.

steps:
  - id: instructions
    title: How the game works
    instructions: true
    text: |
      Pacman moves through a small maze that holds food, one pill and one ghost. The ghost chases him,
      and he loses if it catches him. If he swallows the pill, the ghost turns yellow for a while:
      it runs away, and he can catch it.

      We trained two computer players, each with its own aim:

      - **Hunt** wins by catching the ghost, so it needs the pill first. Food is worth nothing to it.
      - **Eat** wins by clearing all the food. It has no use for the pill, and gains nothing from the ghost.

      Each question shows an explanation of **one** of the two players. Say which: **Hunt** or **Eat**.
      If you cannot tell, choose **Unclear**. You cannot go back to an earlier question.

      Explanations come in two types, A and B. Next you will see an example of each.

  # Both examples show the same player from the same start, so that neither type gets the easier lesson.
  - id: example
    title: An example of {label}
    purpose: training
    items:
      - condition: ssx
        policy: hunt
        start: 102
        text: |
          This player is **Hunt**. One way to tell:

          - On the way to target 1, Pacman goes to the pill. The ghost turns yellow, and at the target he catches it.
          - On the way to target 2, he takes no food. He waits, then moves next to the pill as the ghost comes near it.

          **Eat** would keep to the food and leave the pill alone.
      - condition: viper-d
        policy: hunt
        start: 102
        text: |
          This player is **Hunt**. One way to tell:

          - In rule 4, Pacman moves up, towards where the pill may be, though there is no food above him.
          - In rule 5, the pill is gone and the ghost is yellow. He moves down after it, away from the food above him.

          **Eat** would keep to the food and leave the pill alone.

  - id: task
    title: "{label} explanation"
    shuffle: true
    questions:
      - id: intent
        type: choice
        prompt: Which player is this explanation about?
        options: [Hunt, Eat]
        unsure: Unclear
    # The same five starts for both players and both methods.
    items:
      - { policy: eat, count: 5, answer: Eat }
      - { policy: hunt, count: 5, answer: Hunt }

  - id: ratings
    title: Rate {label}
    text: As a reminder, this is the example of {label} that you saw at the start.
    items:
      - { id: reminder, policy: hunt, start: 102 }
    questions:
      - id: completeness
        type: likert
        prompt: Were the {label} explanations complete?
        labels: &ends [Not at all, "Yes, absolutely"]
      - id: sufficiency
        type: likert
        prompt: Did they tell you enough to answer?
        labels: *ends
      - id: satisfaction
        type: likert
        prompt: Were you satisfied with them?
        labels: *ends
      - id: understandability
        type: likert
        prompt: Were they easy to understand?
        labels: *ends

  - id: feedback
    title: One last thing
    questions:
      - id: feedback
        type: text
        prompt: Is there anything you would like to tell us about the explanations or the study?
        optional: true

endings:
  completed:
    title: Thank you
    text: |
      All your answers are saved.

      The two types of explanation were made by two different techniques, from the same two players.
      We will compare how often each led people to the right player, to learn which makes a
      computer's aims clearer. Please do not describe the questions to anyone who may still take part.

      If you were asked for a completion code, here it is.

analysis:
  primary: accuracy
  unclear: incorrect

# What `xrl study audit` finds. Five items for each player are too few to rule out chance, but both have a cause.
acceptedCues:
  - cue: symbol:yellow-ghost
    question: intent
    reason: Hunt must turn the ghost yellow to win, and Eat need not. The paper's design is kept, so this symbol alone answers most of the questions that show boards of play.
  - cue: count:the-pill-may-be-here
    question: intent
    reason: Hunt's rules depend on where the pill is and whether it is gone, so they mark fewer cells for it than Eat's. That is part of what the rules say.
