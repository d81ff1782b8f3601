# yaml-language-server: $schema=./study.schema.json
#
# The study of pacman.yaml with a third condition: the policy simply playing from the same start.
# A method earns its keep only if it beats that. Training is by feedback, so it stays true under any seed.
format: xrl-study/1
id: pacman-control
title: Three ways to explain a Pacman player
game: minipacman

conditions:
  - id: ssx
    name: SSX
    method: ssx
    guide: |
      Every **way** shows one course that the game may take, step by step. All set out from the same board,
      but a way shows only its last five boards. It ends on a **target**, with pink walls, which the player is heading for.
  - id: viper-d
    name: Viper-D
    method: viper
    guide: |
      A **rule** says when the player makes one move: the food must lie as the words say,
      and Pacman, the ghost and the pill must each stand on one of their marked cells.
      Words above a board say if the ghost must be red or yellow, or the pill there or gone.
      "Food remaining" is the number of dots left in the maze.
  - id: rollout
    name: Rollout
    method: rollout
    options: { steps: 8 }
    guide: The boards are **one game**, in order, one move apart.

design: { type: within, order: interleaved, labels: balanced }

# Add your name, your institution and how to reach you.
consent: |
  This study asks which kind of picture best shows what a computer player is trying to do. It has 30 short
  questions and a few ratings, takes 15 to 20 minutes, and needs no knowledge of AI.

  We keep your answers and the time that each took, but not your name or IP address, and may publish them
  in a form that does not identify you. You are free to stop, or to erase your answers, on any page.
  You must be 18 or older.

steps:
  - id: instructions
    title: The game and its two players
    instructions: true
    text: |
      A ghost chases Pacman through a maze of food. For a while after Pacman swallows the one pill,
      the ghost is yellow and can be caught.

      - The player called **Hunt** wins by catching the ghost. It needs the pill, and ignores the food.
      - The player called **Eat** wins by clearing the food. It leaves the pill alone.

      You will see explanations of three types: A, B and C. Each is about one player. Say which,
      or choose **Unclear**. First you can practise on each type.

  - id: practice
    title: Practise with {label}
    purpose: training
    shuffle: true
    questions: &intent
      - {
          id: intent,
          type: choice,
          prompt: "Which player is this explanation about?",
          options: [Hunt, Eat],
          unsure: Unclear,
        }
    items:
      - {
          policy: hunt,
          start: 100,
          answer: Hunt,
          feedback: "Hunt makes for the pill, and then for the ghost.",
        }
      - { policy: eat, start: 100, answer: Eat, feedback: "Eat follows the food and keeps off the pill." }

  - id: task
    title: A {label} explanation
    shuffle: true
    questions: *intent
    items:
      - { policy: eat, count: 5, answer: Eat }
      - { policy: hunt, count: 5, answer: Hunt }

  - id: ratings
    title: Rate {label}
    text: This is one of the {label} explanations on which you practised.
    items:
      - { id: reminder, policy: hunt, start: 100 }
    questions:
      - {
          id: completeness,
          type: likert,
          prompt: "Were the {label} explanations complete?",
          labels: &ends [Not at all, "Yes, absolutely"],
        }
      - { id: sufficiency, type: likert, prompt: "Did they tell you enough to answer?", labels: *ends }
      - { id: satisfaction, type: likert, prompt: "Were you satisfied with them?", labels: *ends }
      - { id: understandability, type: likert, prompt: "Were they easy to understand?", labels: *ends }

  - id: feedback
    title: Your comments
    questions:
      - {
          id: feedback,
          type: text,
          optional: true,
          prompt: "What else should we know about the explanations or the study?",
        }

endings:
  completed:
    text: |
      Your answers are saved. Two of the types came from techniques that explain computer players.
      The third only showed the player at play, so that we can tell what the techniques add.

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
