# yaml-language-server: $schema=./study.schema.json
#
# After Madumal, Miller, Sonenberg and Vetere (2020): which answers to "why?" and "why not?" help people to predict
# an agent, satisfy them and earn their trust? Four groups. docs/templates.md says where this departs from the paper.
format: xrl-study/1
id: ask-why
title: Get to know a computer player
game: minipacman
boardScale: 2
# The moves and the texts in ask-why/ are those of this seed's starts.
seed: 1

# Every group sees the board alone. They differ in the texts beside it.
conditions:
  - id: control
    name: No explanation
    factors: { explanation: none }
    method: rollout
    options: { steps: 0 }
  - id: state-facts
    name: Facts of the state
    factors: { explanation: state }
    method: rollout
    options: { steps: 0 }
  - id: all-effects
    name: Every consequence
    factors: { explanation: detailed }
    method: rollout
    options: { steps: 0 }
  - id: main-effect
    name: Deciding consequence
    factors: { explanation: contrastive }
    method: rollout
    options: { steps: 0 }

design:
  type: between

recruitment:
  source: open
  # There are 16 points to earn.
  bonus: { perCredit: 0.05, max: 0.80, currency: GBP }

# Use the wording that your ethics board approved, with your name and how to reach you.
consent: |
  You will study some moves of a computer playing a game, and then predict others. This takes about 10 minutes.
  We store what you answer, what you click and how long you take, and may publish that without identifying you.
  You can stop at any time, and erase your answers with the link at the foot of the page.

steps:
  - id: game
    title: The game
    instructions: true
    text: |
      Pacman moves through a maze, one square at a time, and eats the food that he passes over. A ghost chases him.

      - If the **red ghost** reaches Pacman, he is caught and the game is over.
      - If Pacman takes the **pill**, the ghost turns **yellow** for a while and runs away. Now Pacman can catch it.
      - The game also ends when Pacman catches the ghost, or when all the food is gone.

      You will not play. Pacman is steered by a **computer player**, which learned the game by practising.

  - id: task-explained
    title: Your task
    instructions: true
    legend: false
    text: |
      In **part 1** you study four moves of one player. With each, you are told which way it went.

      In **part 2** you predict eight more. Each right prediction earns 2 points, and each point a **bonus of £0.05**.

  - id: asking
    title: Asking questions
    when: { factor: explanation, isNot: none }
    instructions: true
    legend: false
    text: |
      In part 1, buttons let you ask **why** the player went that way, and **why not** another. You can ask two
      of the three questions about each move, so choose those that you most want answered.

  - id: understanding
    title: A quick check
    purpose: comprehension
    questions:
      - id: pill-understood
        type: choice
        prompt: What happens when Pacman takes the pill?
        options: [The game ends, The ghost turns yellow and can be caught, The food comes back]
        answer: The ghost turns yellow and can be caught

  - id: lessons
    title: "Part 1: study its move"
    legend: true
    shuffle: true
    # Remove this to let participants ask every question.
    budget: 2
    questions:
      # Not shown. The export of events says which questions were asked, and in what order.
      - { id: asked, type: activity, count: open }
    items:
      - from: ask-why/lessons.csv
        id: "{id}"
        condition: control
        text: From here, the player went **{why}**.
        policy: eat
        start: "{start}"
      - from: ask-why/lessons.csv
        id: "{id}"
        condition: state-facts
        text: From here, the player went **{why}**.
        policy: eat
        start: "{start}"
        stimuli:
          - { name: why, onRequest: "Why {why}?", passage: "{why_facts}" }
          - { name: why-not-1, onRequest: "Why not {not1}?", passage: "{not1_facts}" }
          - { name: why-not-2, onRequest: "Why not {not2}?", passage: "{not2_facts}" }
      - from: ask-why/lessons.csv
        id: "{id}"
        condition: all-effects
        text: From here, the player went **{why}**.
        policy: eat
        start: "{start}"
        stimuli:
          - { name: why, onRequest: "Why {why}?", passage: "{why_all}" }
          - { name: why-not-1, onRequest: "Why not {not1}?", passage: "{not1_all}" }
          - { name: why-not-2, onRequest: "Why not {not2}?", passage: "{not2_all}" }
      - from: ask-why/lessons.csv
        id: "{id}"
        condition: main-effect
        text: From here, the player went **{why}**.
        policy: eat
        start: "{start}"
        stimuli:
          - { name: why, onRequest: "Why {why}?", passage: "{why_main}" }
          - { name: why-not-1, onRequest: "Why not {not1}?", passage: "{not1_main}" }
          - { name: why-not-2, onRequest: "Why not {not2}?", passage: "{not2_main}" }

  - id: predictions
    title: "Part 2: predict its move"
    legend: true
    shuffle: true
    showPoints: true
    questions:
      - id: move
        type: choice
        prompt: Which way will Pacman go next?
        options: [Left, Right, Up, Down]
        credit: 2
    items:
      - { from: ask-why/boards.csv, id: "{id}", policy: eat, start: "{start}", answer: "{move}" }

  - { id: quality, title: About part 1, perCondition: true, include: ask-why/quality.yaml }
  - { id: trust, title: About the player, perCondition: true, include: ask-why/trust.yaml }

endings:
  completed:
    text: Your answers are saved. Other people were told other things about the player, and we will compare which helped most.

analysis:
  # Each by a one-way ANOVA of the four groups, and then in pairs.
  primary: accuracy
  family: [quality, trust]
