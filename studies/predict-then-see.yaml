# yaml-language-server: $schema=./study.schema.json
#
# After Anderson and others (2019): do saliency and reward bars improve people's mental model of an agent?
# 2 × 2 between subjects. docs/templates.md says where this departs from the paper.
format: xrl-study/1
id: predict-then-see
title: Which way will the computer go?
game: minipacman
boardScale: 2
# The moves in predict-then-see/boards.csv are those of this seed's starts.
seed: 1

conditions:
  - { id: control, factors: { saliency: "off", rewards: "off" }, method: rollout, options: { steps: 0 } }
  - { id: saliency-only, factors: { saliency: "on", rewards: "off" }, method: saliency }
  - id: rewards-only
    factors: { saliency: "off", rewards: "on" }
    method: reward-parts
    options: { playouts: 100 }
  - id: saliency-and-rewards
    factors: { saliency: "on", rewards: "on" }
    method: reward-parts
    options: { playouts: 100, saliency: true }

design:
  type: between

recruitment:
  source: open

# Use the wording that your ethics board approved, with your name and how to reach you.
consent: |
  You will predict the moves of a computer playing a game, and describe how you think it decides. This takes about 15 minutes.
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
      You will see eight moments from one player's games. For each, you have **two minutes** to predict which way it
      goes next, and to say why. Then you see what it did.

      At the end, we ask you to describe how the player makes its decisions.

  - id: rings
    title: The orange rings
    when: { factor: saliency, is: "on" }
    instructions: true
    legend: false
    text: |
      After each move, **orange rings** mark what mattered most to the player. The thicker the ring, the more its choice
      would change if that thing were gone or somewhere else.
    items: [{ policy: eat, start: 1, method: saliency }]

  - id: bars
    title: The bars
    when: { factor: rewards, is: "on" }
    instructions: true
    legend: false
    text: |
      The player wins and loses points. After each move, **bars** show the points that it could expect from each move
      that it could make, and what they are for. Bars to the right of the line are gains, and bars to its left are losses.
      The move that it made has a dark frame. Points that come sooner count for more. "Stay" means not moving.
    items: [{ policy: eat, start: 2, method: reward-parts }]

  - id: understanding
    title: A quick check
    purpose: comprehension
    questions:
      - id: pill-understood
        type: choice
        prompt: What happens when Pacman takes the pill?
        options: [The game ends, The ghost turns yellow and can be caught, The food comes back]
        answer: The ghost turns yellow and can be caught

  - id: moves
    title: Predict, then see
    legend: true
    shuffle: true
    questions:
      - { id: move, type: choice, prompt: "Which way will Pacman go next?", options: [Left, Right, Up, Down] }
      - { id: reason, type: text, lines: 2, prompt: "Why do you think so?" }
    # The prediction is locked before the browser is sent the move.
    stages:
      - { id: predict, show: [board], ask: [move, reason], timeLimit: 120 }
      - { id: see, show: [moved], leastTime: 5, timeLimit: 120 }
    items:
      - from: predict-then-see/boards.csv
        id: "{id}"
        answer: "{move}"
        stimuli:
          - { name: board, policy: eat, start: "{start}", method: rollout, options: { steps: 0 } }
          # Drawn by the method of the participant's condition.
          - { name: moved, policy: eat, start: "{start}", caption: "What it did: {move}" }

  - id: account
    title: How does it decide?
    perCondition: true
    questions:
      - id: account
        type: text
        prompt: Describe how the player decides where to go, as if to a friend who has not seen it.
        # Participants never see this. You code their answers by it, on the study's Coding tab.
        rubric:
          - {
              id: seeks-food,
              prompt: "Does it say that the player goes for food?",
              levels: &said ["No", "Yes"],
            }
          - { id: shuns-ghost, prompt: "Does it say that it keeps away from the ghost?", levels: *said }
          - { id: shuns-pill, prompt: "Does it say that it avoids the pill?", levels: *said }
          - { id: looks-ahead, prompt: "Does it say that it plans beyond the next move?", levels: *said }
      - id: effort
        type: differential
        points: 7
        prompt: "Working the player out was…"
        ends: [Easy, Hard]

endings:
  completed:
    text: Your answers are saved. The player had learned to clear the food, and to avoid both the ghost and the pill.

analysis:
  # This has no value until the accounts are coded.
  primary: mental-model
  measures:
    - { id: mental-model, sum: [seeks-food, shuns-ghost, shuns-pill, looks-ahead] }
  contrasts:
    - id: saliency
      measure: mental-model
      of: { condition: saliency-only }
      against: { condition: control }
    - id: rewards
      measure: mental-model
      of: { condition: rewards-only }
      against: { condition: control }
    - id: both
      measure: mental-model
      of: { condition: saliency-and-rewards }
      against: { condition: control }
  # With no contrast of its own, this is tested by the 2 × 2 ANOVA.
  family: [accuracy]
