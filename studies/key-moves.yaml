# yaml-language-server: $schema=./study.schema.json
#
# Does Backward HXP help people see which moves of a game mattered? One group sees each game explained, and the
# other sees the same game plain. The design is between subjects, since a game seen twice would be remembered.
format: xrl-study/1
id: key-moves
title: Which move mattered?
game: dynamic-obstacles
# The items name moves of the games that this seed plays. Change it, or the policy, and they need rewriting.
seed: 1

conditions:
  - id: bhxp
    name: Backward HXP
    method: bhxp
    options: { predicate: goal }
    guide: |
      Read the boards in the order of their numbers. Each shows the room just before the move that it names.

      A **gold star** marks a move that a computer rated as important. A card with the same move number shows that
      move's **aim**: the position that it helped to reach. A **hollow star** marks a move that was rated best of a few,
      but did not help.

      A blue **bar** means that a move helped the aim, and an orange one that it hurt. The longer the
      bar, the more so.
  - id: plain
    name: Plain episode
    method: episode
    guide: Read the boards in the order of their numbers. Each shows the room just before the move that it names.

design: { type: between }

# Add your name, your institution and how to reach you.
consent: |
  We want to know how people judge the moves of a computer player. You will look at 10 short games, in about
  12 minutes. Your answers and their timing are stored, and may be published with nothing that identifies
  you. Taking part is your choice: you can leave, or erase your answers, at any point.

steps:
  - id: instructions
    title: How the game works
    instructions: true
    text: |
      A computer player, the orange arrow, crosses a small room to reach its goal, the green flag, as quickly as it
      safely can. At each move it can **turn left** or **turn right** on the spot, or **go forward** one cell. Left and
      right are the player's own. After each move, two blue balls each roll to a free cell next to them, at random, but
      never onto the flag.

      Going forward while a ball or a wall is just ahead loses the game. If a ball only then rolls into the way,
      the player stays where it is.

      You will see games, or the last 12 moves of longer ones. For each we name two moves. Suppose that the
      player had been made to take its **second-best** choice at one of them, and had then played on as usual. Say at
      which of the two that would have cost it more time.

  - id: practice
    title: Practice
    purpose: training
    questions:
      - &move
        id: move
        type: choice
        prompt: At which of the two moves would the second-best choice have cost the player more time?
        options: [The earlier, The later]
    items:
      - policy: expert
        start: 102
        text: Compare **move 6** with **move 7**.
        answer: The later
        feedback: |
          At move 6 a ball is in the way, and the player can only turn away and back: turning left would have been as
          good as turning right. At move 7 only turning left makes it face the flag again.
      - policy: expert
        start: 101
        text: Compare **move 7** with **move 8**.
        answer: The earlier
        feedback: |
          At move 7 both balls are too far off to roll into the way, and a turn would have given them time to come
          back. At move 8 a turn would have cost two moves and no more, since nothing can block the flag.

  - id: task
    title: Which move mattered more?
    shuffle: true
    questions:
      - *move
      - { id: confidence, type: confidence, prompt: "How sure are you?" }
    # The key comes from the game, not from the explanation. A move's stake is its exact discounted return less that
    # of the best other move, and an item's two stakes differ by more than 0.05, which is at least one move's delay.
    # Both moves are steps, or both are turns, so that their names tell nothing. For each kind and answer these are
    # the first two free starts that have such a pair, however the explanation rates it.
    items:
      - { policy: expert, start: 1, answer: The earlier, text: "Compare **move 9** with **move 11**." }
      - { policy: expert, start: 7, answer: The earlier, text: "Compare **move 3** with **move 5**." }
      - { policy: expert, start: 3, answer: The later, text: "Compare **move 1** with **move 4**." }
      - { policy: expert, start: 4, answer: The later, text: "Compare **move 1** with **move 6**." }
      - { policy: expert, start: 2, answer: The earlier, text: "Compare **move 7** with **move 9**." }
      - { policy: expert, start: 8, answer: The earlier, text: "Compare **move 8** with **move 9**." }
      - { policy: expert, start: 9, answer: The later, text: "Compare **move 9** with **move 10**." }
      - { policy: expert, start: 10, answer: The later, text: "Compare **move 2** with **move 3**." }

  - id: ratings
    title: Looking back
    perCondition: true
    questions:
      - { id: understood, type: likert, prompt: "I could tell why the games went as they did." }
      - { id: effort, type: likert, prompt: "The pictures were easy to read." }

analysis:
  primary: accuracy
