# yaml-language-server: $schema=./study.schema.json
#
# Does an explanation let people predict the agent? They see one beside a board, and say what the agent does there.
# The right answer is the policy's own move, so no item needs an `answer`.
format: xrl-study/1
id: next-action
title: Predict the computer's move
game: minipacman

conditions:
  - id: viper-d
    name: Viper-D
    method: viper
    # Each screen shows the tree's rule for its board, among rules for the other moves that nearly fit.
    guide: |
      These **rules** sum up how the computer usually plays. Exactly one of them fits **the board now**.
      A rule fits when its words are true, and Pacman, the ghost and the pill are each on a cell marked on their small board.
      "Food remaining" is the number of dots. Find the rule that fits, and read its move.
  - id: rollout
    name: Rollout
    method: rollout
    guide: |
      These boards show the same computer playing **another game**, one move apart. Read them in order.
      See how it steers Pacman, and think what it would do on **the board now**.

# Both conditions get the same boards, so each person sees only one: a board asked twice would be remembered.
design: { type: between }

# Add your name, your institution and how to reach you.
consent: |
  We want to know whether explanations help people to predict a computer player. You will make 17 predictions,
  in about 10 minutes. Your answers and their timing are stored, and may be published with nothing that
  identifies you. Taking part is your choice: you can leave, or erase your answers, at any point.

steps:
  - id: instructions
    title: Your task
    instructions: true
    text: |
      A computer steers Pacman through a small maze, one cell at a time. He eats the food, shown as dots, by moving onto it.
      A red ghost chases him, and he loses if it catches him. If he swallows the pill, the ghost turns yellow and is harmless for a while.

      Each screen shows a picture of a game in progress, called **the board now**, and an explanation of how the computer plays.
      Use the explanation to choose the move that the computer makes next on that board.
      "Stay" means that Pacman does not move.
      The computer's move may not be the best, or the one that you would make. Then say how sure you are.

      The first screen is for practice.

  - id: practice
    title: Practice
    purpose: training
    questions:
      - &move
        id: move
        type: next-action
        prompt: What does Pacman do next?
        # The board is 3 moves into a game of its own, so the rollout does not simply show the answer.
        from: new-start
        after: 3
    items:
      - { policy: eat, start: 100 }

  - id: task
    title: Predict the move
    shuffle: true
    questions:
      - *move
      - { id: confidence, type: confidence, prompt: "How sure are you?" }
    items:
      - { policy: eat, count: 16 }

  - id: ratings
    title: Looking back
    perCondition: true
    questions:
      - { id: foresaw, type: likert, scale: predictability, prompt: "I could tell what the player would do." }
      - {
          id: surprised,
          type: likert,
          scale: predictability,
          reversed: true,
          prompt: "I had to guess the player's moves.",
        }

endings:
  completed:
    text: Your predictions are saved. We will compare them with the computer's real moves, and with those of people who saw another type of explanation.

analysis:
  primary: accuracy
  family: [confidence]
