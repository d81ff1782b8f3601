# yaml-language-server: $schema=./study.schema.json
#
# A study that works as it stands. Change a little, then run:
#   xrl study check FILE      every mistake, with its line
#   xrl study publish FILE    draws the pictures and prints the participants' link
# Every key is described in docs/study-files.md. Indent with spaces, and put quotes around text that holds ": ".
format: xrl-study/1
# Participants see both of these (the link is /s/ and the id), so name no method in them.
id: starter
title: What is the computer player up to?

# The game that generated pictures show. One seed always draws the same ones.
game: minipacman
seed: 1

# What you compare. Participants know these only as Type A, Type B and so on.
conditions:
  - id: ssx
    name: SSX
    method: ssx
    guide: The boards show ways that the game may go, step by step. Each ends on a target, a position that the player is making for.
  - id: control
    name: Plain play
    method: rollout
    options: { steps: 8 }
    guide: The boards follow one game, move by move.

design:
  # within: everyone sees every condition. between: each person sees one. mixed: you list `groups`.
  type: within
  # interleaved mixes the conditions in each step that has `shuffle: true`. blocked finishes one before the next.
  order: interleaved

recruitment:
  # open, single-use, prolific or sona: see docs/recruiting.md.
  source: open
  # Uncomment to turn people away once you have enough. `xrl power` says how many that is.
  # targetPerCell: 40
# Long texts are Markdown. Use the wording that your ethics board approved, with your name and how to reach you.
consent: |
  In this study you look at pictures of a computer playing a game and say what it is trying to do.
  It takes about 5 minutes. We keep your answers and their timing, and may publish them without anything
  that identifies you. You may stop, or erase your answers, whenever you like.

# The study, in order. A step is a page of text, some questions, or both.
steps:
  - id: instructions
    title: The game and your task
    # Participants can open this page again later.
    instructions: true
    text: |
      Pacman moves through a small maze that holds food, one pill and one ghost. He loses if the ghost catches him.
      If he swallows the pill, the ghost turns yellow for a while, and he can catch it.

      A computer steers Pacman, as one of two players:

      - **Hunt** swallows the pill, which lets it catch the ghost.
      - **Eat** clears the food and leaves the pill alone.

      Each screen shows pictures of **one** of them at play, and you say which. The pictures come in two types,
      A and B. First you can try each type once.

  # A step with `items` has one screen for each item in each condition. {label} becomes Type A or Type B.
  - id: practice
    title: Try {label}
    # training says whether the answer was right, and counts toward no result.
    # Other purposes: comprehension, attention, and task (the default).
    purpose: training
    questions:
      # &intent lets a later step repeat this question as *intent.
      - &intent
        id: intent
        # Other types: multiple-choice, next-action, stimulus-choice, likert, confidence, number, text.
        type: choice
        prompt: Which player is this?
        options: [Hunt, Eat]
        unsure: I cannot tell
    items:
      # A numbered start is the same board for every policy and method. Keep training's apart from the task's.
      - { policy: hunt, start: 100, answer: Hunt }
    feedback: Watch the pill. Only Hunt has a use for it.

  - id: task
    title: "{label}"
    shuffle: true
    questions:
      - *intent
      - { id: confidence, type: confidence, prompt: "How sure are you?" }
    items:
      # `count` makes items from starts 1, 2 and 3.
      - { policy: hunt, count: 3, answer: Hunt }
      - { policy: eat, count: 3, answer: Eat }
      # To show a picture or video of your own, in one condition:
      # - { condition: control, file: pictures/one.png, alt: What it shows, answer: Eat }

  - id: ratings
    title: Your view of {label}
    perCondition: true
    questions:
      # Ratings that share a `scale` are averaged, with `reversed` ones turned round.
      - { id: helped, type: likert, scale: helpfulness, prompt: "The {label} pictures helped me to answer." }
      - {
          id: confused,
          type: likert,
          scale: helpfulness,
          reversed: true,
          prompt: "The {label} pictures confused me.",
        }

  - id: comments
    title: Before you go
    questions:
      - { id: comments, type: text, optional: true, prompt: "Was anything unclear?" }

endings:
  completed:
    text: Your answers are saved. They will tell us which kind of picture explains a computer player better.

# Stated before the data, and frozen with the study. Any other result is labelled exploratory.
analysis:
  primary: accuracy
