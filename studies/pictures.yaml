# yaml-language-server: $schema=./study.schema.json
#
# Three groups each see one kind of picture. The pictures are samples, drawn for this template: put your own
# pictures or videos in their place, from any method in any language. File names never reach participants.
format: xrl-study/1
id: pictures
title: Where is the robot going?

conditions:
  - id: route
    name: Route ahead
    guide: The purple line shows the robot's next three moves.
  - id: arrows
    name: Policy arrows
    guide: Each arrow shows the move that the robot would make from that cell.
  - id: shading
    name: Value shading
    guide: The darker a cell beside the robot, the more the robot wants to be there.

design:
  type: between

recruitment:
  # For Prolific, write prolific here and put its codes under `endings`.
  source: open
  targetPerCell: 30
  # Failing both attention checks leads to the failedAttention ending. Prolific allows no rejection for one.
  attentionFailuresAllowed: 1

# Add your name, your institution and how to reach you.
consent: |
  You will see a few pictures of a warehouse robot and say where it is going. This takes about 5 minutes.
  We store what you answer and how long you take, and may publish that without identifying you.
  You can stop at any time, and erase your answers with the link at the foot of the page.

steps:
  - id: instructions
    title: The warehouse
    instructions: true
    text: |
      A robot moves one cell at a time: up, down, left or right. It is always on its way to one of two places:

      - the **charger**, a blue circle with a lightning bolt, or
      - the **parcel**, an orange box.

      Each picture gives a hint of the robot's plan. Your task is to say **where the robot is going**.

  - id: understanding
    title: A quick check
    purpose: comprehension
    tries: 2
    questions:
      - id: task-understood
        type: choice
        prompt: What will you be asked about each picture?
        options: [How fast the robot moves, Where the robot is going, How heavy the parcel is]
        answer: Where the robot is going

  - id: practice
    title: A practice question
    purpose: training
    questions:
      - &goal
        id: goal
        type: choice
        prompt: Where is the robot going?
        options: [The charger, The parcel]
        unsure: I cannot tell
    feedback: The hint leads down and to the right, where the parcel is.
    items:
      - condition: route
        file: pictures/route-example.png
        alt: A line from the robot goes right, down, right. The charger is above it to the left, the parcel below it to the right.
        answer: The parcel
      - condition: arrows
        file: pictures/arrows-example.png
        alt: Arrows around the robot point right (5) and down (3). The charger is above it to the left, the parcel below it to the right.
        answer: The parcel
      - condition: shading
        file: pictures/shading-example.png
        alt: The cells around the robot are darkest to its lower right. The charger is above it to the left, the parcel below it to the right.
        answer: The parcel

  - id: task
    title: Read the robot's plan
    shuffle: true
    questions:
      - *goal
      - { id: confidence, type: confidence, prompt: "How sure are you?" }
    # The same four warehouses in each condition, two for each answer.
    items:
      - condition: route
        file: pictures/route-1.png
        alt: A line from the robot goes up, right, up. The charger is above it to the right, the parcel above it to the left.
        answer: The charger
      - condition: route
        file: pictures/route-2.png
        alt: A line from the robot goes down, left, down. The charger is below it to the right, the parcel below it to the left.
        answer: The parcel
      - condition: route
        file: pictures/route-3.png
        alt: A line from the robot goes right, right, up. The charger is above it to the right, the parcel below it to the right.
        answer: The charger
      - condition: route
        file: pictures/route-4.png
        alt: A line from the robot goes left, left, down. The charger is above it to the left, the parcel below it to the left.
        answer: The parcel
      - condition: arrows
        file: pictures/arrows-1.png
        alt: Arrows around the robot point right (3) and up (2). The charger is above it to the right, the parcel above it to the left.
        answer: The charger
      - condition: arrows
        file: pictures/arrows-2.png
        alt: Arrows around the robot point down (2) and left (3). The charger is below it to the right, the parcel below it to the left.
        answer: The parcel
      - condition: arrows
        file: pictures/arrows-3.png
        alt: Arrows around the robot point right (7) and up (1). The charger is above it to the right, the parcel below it to the right.
        answer: The charger
      - condition: arrows
        file: pictures/arrows-4.png
        alt: Arrows around the robot point down (1) and left (7). The charger is above it to the left, the parcel below it to the left.
        answer: The parcel
      - condition: shading
        file: pictures/shading-1.png
        alt: The cells around the robot are darkest to its upper right. The charger is above it to the right, the parcel above it to the left.
        answer: The charger
      - condition: shading
        file: pictures/shading-2.png
        alt: The cells around the robot are darkest to its lower left. The charger is below it to the right, the parcel below it to the left.
        answer: The parcel
      - condition: shading
        file: pictures/shading-3.png
        alt: The cells around the robot are darkest to its upper right. The charger is above it to the right, the parcel below it to the right.
        answer: The charger
      - condition: shading
        file: pictures/shading-4.png
        alt: The cells around the robot are darkest to its lower left. The charger is above it to the left, the parcel below it to the left.
        answer: The parcel

  - id: attention-choice
    title: Read the robot's plan
    purpose: attention
    among: task
    questions:
      - id: attention-choice
        type: choice
        prompt: This question checks that you are reading. Please choose "The door".
        options: [The charger, The door, The parcel]
        answer: The door

  - id: ratings
    title: About the hints
    perCondition: true
    questions:
      - { id: clear, type: likert, scale: clarity, prompt: "The hints made the robot's plan clear." }
      - { id: effort, type: likert, scale: clarity, reversed: true, prompt: "The hints were hard to read." }

  - id: attention-rating
    title: One more rating
    purpose: attention
    questions:
      - {
          id: attention-rating,
          type: likert,
          prompt: "To show that you are reading, please choose 2.",
          answer: 2,
        }

  - id: comments
    title: Anything else?
    questions:
      - { id: comments, type: text, optional: true, prompt: "How did you decide where the robot was going?" }

endings:
  completed:
    text: Your answers are saved. Other people saw other kinds of hint, and we will compare which was easiest to read.
    # code: C1A2B3C4
  failedComprehension:
    text: The task was not clear from our instructions, so the study ends here. Thank you for trying.
    # code: C5D6E7F8

analysis:
  primary: accuracy
  family: [clarity]
