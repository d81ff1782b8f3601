# yaml-language-server: $schema=./study.schema.json
#
# After Huber, Weitz, André and Amir (2021): do summaries of important moments, and saliency drawn on them, help people
# to understand and compare agents? 2 × 2 between subjects. docs/templates.md says where this departs from the paper.
format: xrl-study/1
id: summaries-and-saliency
title: What are the computer players after?
game: minipacman
boardScale: 2
# With this seed every clip has five boards, so that no video's length says anything about its player.
seed: 2

conditions:
  - id: highlights-on
    factors: { summary: highlights, saliency: "on" }
    method: highlights
    options: { choose: important, saliency: true, animate: true }
  - id: highlights-off
    factors: { summary: highlights, saliency: "off" }
    method: highlights
    options: { choose: important, saliency: false, animate: true }
  - id: random-on
    factors: { summary: random, saliency: "on" }
    method: highlights
    options: { choose: random, saliency: true, animate: true }
  - id: random-off
    factors: { summary: random, saliency: "off" }
    method: highlights
    options: { choose: random, saliency: false, animate: true }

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
  You will watch short videos of a computer playing a game, and say what it is trying to do. This takes about 10 minutes.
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

  - id: videos
    title: Your task
    instructions: true
    legend: false
    text: |
      Different computer players have learned to go after different things. Each video shows three short clips from
      one player's games. Pause and replay it as often as you like.

      First you say what a player is after. Then you choose between two players. Good answers earn a **bonus of up to £0.60**.

  - id: rings
    title: The orange rings
    when: { factor: saliency, is: "on" }
    instructions: true
    legend: false
    text: |
      In the videos, **orange rings** mark what mattered most to the player as it chose its next move.
      The thicker the ring, the more its choice would change if that thing were gone or somewhere else.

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
      # Not shown: it counts how often the video was paused.
      - { id: pauses, type: activity, count: pause }
    # The credit follows what each agent was rewarded for.
    items:
      - id: eat
        policy: eat
        alt: &alt Three short clips from one player's games.
        mustWatch: true
        credit:
          The food: 2
          The pill: -1
          The yellow ghost: -1
          The red ghost: -1
          The corners of the maze: -1
      - id: hunt
        policy: hunt
        alt: *alt
        mustWatch: true
        credit:
          The pill: 1
          The yellow ghost: 1
          The food: -1
          The red ghost: -1
          The corners of the maze: -1

  - id: strategies-rated
    title: About those videos
    perCondition: true
    factors: { task: strategies }
    include: summaries-and-saliency/satisfaction.yaml

  - id: comparisons
    title: Choose a player
    legend: true
    shuffle: true
    questions:
      - { id: better, type: stimulus-choice, prompt: "Which player do you choose?", credit: 1 }
      - { id: confidence, type: confidence, points: 7, prompt: "How sure are you?" }
    # One item for each row of the file, which also has each agent's mean result over 300 games.
    items:
      - from: summaries-and-saliency/comparisons.csv
        id: "{id}"
        text: You need a player that will **{goal}**.
        answer: "{better}"
        sides:
          - { name: eat, policy: eat, start: "{start}", alt: *alt, mustWatch: true }
          - { name: hunt, policy: hunt, start: "{start}", alt: *alt, mustWatch: true }

  - id: comparisons-rated
    title: About those videos
    perCondition: true
    factors: { task: comparisons }
    include: summaries-and-saliency/satisfaction.yaml

endings:
  completed:
    text: Your answers are saved. Other people saw other kinds of video, and we will compare which helped most.
  screenedOut:
    text: This study is for adults only, so it ends here. Thank you for your interest.

analysis:
  primary: objects
  test: rank
  # One-sided rank tests of named cells, for each of the two tasks. Holm's correction runs over all eight.
  contrasts:
    - id: goals-summary
      measure: objects
      of: { summary: highlights, saliency: "off" }
      against: { summary: random, saliency: "off" }
      direction: greater
    - id: goals-summary-with-rings
      measure: objects
      of: { summary: highlights, saliency: "on" }
      against: { summary: random, saliency: "on" }
      direction: greater
    - id: goals-rings
      measure: objects
      of: { summary: random, saliency: "on" }
      against: { summary: random, saliency: "off" }
      direction: greater
    - id: goals-rings-with-highlights
      measure: objects
      of: { summary: highlights, saliency: "on" }
      against: { summary: highlights, saliency: "off" }
      direction: greater
    - id: choice-summary
      measure: accuracy
      of: { summary: highlights, saliency: "off" }
      against: { summary: random, saliency: "off" }
      direction: greater
    - id: choice-summary-with-rings
      measure: accuracy
      of: { summary: highlights, saliency: "on" }
      against: { summary: random, saliency: "on" }
      direction: greater
    - id: choice-rings
      measure: accuracy
      of: { summary: random, saliency: "on" }
      against: { summary: random, saliency: "off" }
      direction: greater
    - id: choice-rings-with-highlights
      measure: accuracy
      of: { summary: highlights, saliency: "on" }
      against: { summary: highlights, saliency: "off" }
      direction: greater
