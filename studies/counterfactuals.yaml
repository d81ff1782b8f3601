# yaml-language-server: $schema=./study.schema.json
#
# After Huber, Demmler, Mertes, Olson and André (2023): does seeing a changed board, on which an agent would act otherwise,
# help people to understand and compare agents? Three groups. docs/templates.md says where this departs from the paper.
format: xrl-study/1
id: counterfactuals
title: What are the computer players after?
# Only for the legend.
game: minipacman

conditions:
  - { id: control, name: Real boards only, factors: { counterfactual: none } }
  # The most similar board in the agent's own games on which it goes another way.
  - { id: nearest, name: Nearest played board, factors: { counterfactual: nearest } }
  # The smallest change to one thing that makes it go another way.
  - { id: edited, name: Smallest edit, factors: { counterfactual: edited } }

design:
  type: between

recruitment:
  source: open
  # There are 6 credits to earn.
  bonus: { perCredit: 0.10, max: 0.60, currency: GBP }

strings:
  sideName: Player {number}

# Use the wording that your ethics board approved, with your name and how to reach you.
consent: |
  You will look at pictures of a computer playing a game, and say what it is trying to do. This takes about 10 minutes.
  We store what you answer, what you click and how long you take, and may publish that without identifying you.
  You can stop at any time, and erase your answers with the link at the foot of the page.

steps:
  - id: about
    title: About you
    questions:
      - { id: age, type: number, prompt: "How old are you?", min: 1, max: 120, whole: true, unit: years }
      - { id: played, type: choice, prompt: "Have you ever played Pacman?", options: ["Yes", "No"] }
      - id: last-played
        type: choice
        prompt: When did you last play it?
        options: [In the past year, One to five years ago, Longer ago]
        when: { question: played, is: "Yes" }
    screenOut: { question: age, atMost: 17 }

  - id: game
    title: The game
    instructions: true
    text: |
      Pacman moves through a maze, one square at a time, and eats the food that he passes over. A ghost chases him.

      - If the **red ghost** reaches Pacman, he is caught and the game is over.
      - If Pacman takes the **pill**, the ghost turns **yellow** for a while and runs away. Now Pacman can catch it.
      - The game also ends when Pacman catches the ghost, or when all the food is gone.

      You will not play. Pacman is steered by a **computer player**, which learned the game by practising.

  - id: pictures
    title: Your task
    instructions: true
    legend: false
    text: |
      Different computer players have learned to go after different things. Each picture shows four moments from one
      player's games. A white arrow shows which way it went.

      First you say what a player is after. Then you choose between two players. Good answers earn a **bonus of up to £0.60**.

  - id: slider
    title: The slider
    when: { factor: counterfactual, isNot: none }
    instructions: true
    legend: false
    text: |
      Above each picture is a **slider**. Move it, and the four real moments turn into slightly different ones, in which
      the player would go **another way**. What changes is a clue to what the player cares about.

  - id: understanding
    title: A quick check
    purpose: comprehension
    questions:
      - id: pill-understood
        type: choice
        prompt: What happens when Pacman takes the pill?
        options: [The game ends, The ghost turns yellow and can be caught, The food comes back]
        answer: The ghost turns yellow and can be caught

  - id: strategies
    title: What is this player after?
    legend: true
    text: Each thing that you pick rightly adds to your bonus, and each wrong pick takes from it.
    shuffle: true
    questions:
      - id: objects
        type: multiple-choice
        prompt: What was this player trying to reach?
        options: [The food, The pill, The yellow ghost, The red ghost, The corners of the maze]
        atLeast: 1
        atMost: 3
        shuffleOptions: true
      - id: strategy
        type: text
        lines: 3
        prompt: "In a sentence or two, what is this player's strategy?"
        # Participants never see this. You code their answers by it, on the study's Coding tab.
        rubric:
          - { id: names-goal, prompt: "Does it say what the player is after?", levels: ["No", "Yes"] }
          - {
              id: names-rule,
              prompt: "Does it say when the player acts in one way, and when in another?",
              levels: ["No", "Yes"],
            }
      - { id: sure, type: likert, points: 7, labels: [Just guessing, Certain], prompt: "How sure are you?" }
      # Not shown: it counts how often the slider was moved.
      - { id: slides, type: activity, count: slide }
    # An id that recurs is the same item in each condition. The credit follows what each agent was rewarded for.
    items:
      - id: eat
        condition: control
        file: counterfactuals/strategy-eat.png
        alt: &real Four moments from one player's games, each with the way that it went.
        credit: &eat
          The food: 2
          The pill: -1
          The yellow ghost: -1
          The red ghost: -1
          The corners of the maze: -1
      - id: eat
        condition: nearest
        frames:
          - counterfactuals/strategy-eat.png
          - counterfactuals/strategy-eat-nearest-1.png
          - counterfactuals/strategy-eat-nearest-2.png
          - counterfactuals/strategy-eat-nearest-3.png
        frameLabels: &ends [What happened, What if]
        alt: &changed Four moments from one player's games, which turn into ones in which it would go another way.
        credit: *eat
      - id: eat
        condition: edited
        frames:
          - counterfactuals/strategy-eat.png
          - counterfactuals/strategy-eat-edited-1.png
          - counterfactuals/strategy-eat-edited-2.png
          - counterfactuals/strategy-eat-edited-3.png
        frameLabels: *ends
        alt: *changed
        credit: *eat
      - id: hunt
        condition: control
        file: counterfactuals/strategy-hunt.png
        alt: *real
        credit: &hunt
          The pill: 1
          The yellow ghost: 1
          The food: -1
          The red ghost: -1
          The corners of the maze: -1
      - id: hunt
        condition: nearest
        frames:
          - counterfactuals/strategy-hunt.png
          - counterfactuals/strategy-hunt-nearest-1.png
          - counterfactuals/strategy-hunt-nearest-2.png
          - counterfactuals/strategy-hunt-nearest-3.png
        frameLabels: *ends
        alt: *changed
        credit: *hunt
      - id: hunt
        condition: edited
        frames:
          - counterfactuals/strategy-hunt.png
          - counterfactuals/strategy-hunt-edited-1.png
          - counterfactuals/strategy-hunt-edited-2.png
          - counterfactuals/strategy-hunt-edited-3.png
        frameLabels: *ends
        alt: *changed
        credit: *hunt

  - id: strategies-rated
    title: About those pictures
    perCondition: true
    factors: { task: strategies }
    include: counterfactuals/satisfaction.yaml

  - id: comparisons
    title: Choose a player
    legend: true
    shuffle: true
    questions:
      - { id: better, type: stimulus-choice, prompt: "Which player do you choose?", credit: 1 }
      - { id: confidence, type: confidence, points: 7, prompt: "How sure are you?" }
    # One item for each row of the file, which also has each agent's mean result over 300 games.
    items:
      - from: counterfactuals/comparisons.csv
        id: "{id}"
        condition: control
        text: You need a player that will **{goal}**.
        answer: "{better}"
        sides:
          - { name: eat, file: "counterfactuals/{id}-eat.png", alt: *real }
          - { name: hunt, file: "counterfactuals/{id}-hunt.png", alt: *real }
      - from: counterfactuals/comparisons.csv
        id: "{id}"
        condition: nearest
        text: You need a player that will **{goal}**.
        answer: "{better}"
        sides:
          - name: eat
            frames:
              - "counterfactuals/{id}-eat.png"
              - "counterfactuals/{id}-eat-nearest-1.png"
              - "counterfactuals/{id}-eat-nearest-2.png"
              - "counterfactuals/{id}-eat-nearest-3.png"
            frameLabels: *ends
            alt: *changed
          - name: hunt
            frames:
              - "counterfactuals/{id}-hunt.png"
              - "counterfactuals/{id}-hunt-nearest-1.png"
              - "counterfactuals/{id}-hunt-nearest-2.png"
              - "counterfactuals/{id}-hunt-nearest-3.png"
            frameLabels: *ends
            alt: *changed
      - from: counterfactuals/comparisons.csv
        id: "{id}"
        condition: edited
        text: You need a player that will **{goal}**.
        answer: "{better}"
        sides:
          - name: eat
            frames:
              - "counterfactuals/{id}-eat.png"
              - "counterfactuals/{id}-eat-edited-1.png"
              - "counterfactuals/{id}-eat-edited-2.png"
              - "counterfactuals/{id}-eat-edited-3.png"
            frameLabels: *ends
            alt: *changed
          - name: hunt
            frames:
              - "counterfactuals/{id}-hunt.png"
              - "counterfactuals/{id}-hunt-edited-1.png"
              - "counterfactuals/{id}-hunt-edited-2.png"
              - "counterfactuals/{id}-hunt-edited-3.png"
            frameLabels: *ends
            alt: *changed

  - id: comparisons-rated
    title: About those pictures
    perCondition: true
    factors: { task: comparisons }
    include: counterfactuals/satisfaction.yaml

endings:
  completed:
    text: Your answers are saved. Other people saw other kinds of picture, and we will compare which helped most.
  screenedOut:
    text: This study is for adults only, so it ends here. Thank you for your interest.

analysis:
  primary: objects
  test: rank
  # One-sided rank tests of named groups, for each of the two tasks. Holm's correction runs over all six.
  contrasts:
    - id: goals-nearest
      measure: objects
      of: { counterfactual: nearest }
      against: { counterfactual: none }
      direction: greater
    - id: goals-edited
      measure: objects
      of: { counterfactual: edited }
      against: { counterfactual: none }
      direction: greater
    - id: goals-edited-over-nearest
      measure: objects
      of: { counterfactual: edited }
      against: { counterfactual: nearest }
      direction: greater
    - id: choice-nearest
      measure: accuracy
      of: { counterfactual: nearest }
      against: { counterfactual: none }
      direction: greater
    - id: choice-edited
      measure: accuracy
      of: { counterfactual: edited }
      against: { counterfactual: none }
      direction: greater
    - id: choice-edited-over-nearest
      measure: accuracy
      of: { counterfactual: edited }
      against: { counterfactual: nearest }
      direction: greater
