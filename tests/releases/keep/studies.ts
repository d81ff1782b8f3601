// Between them: every question type, purpose of a step, design and recruiter.

const side = { id: "side", type: "choice", prompt: "Which way does it go?", options: ["Left", "Right"] };
const check = (prompt) => ({ id: "check", type: "choice", prompt, options: ["Yes", "No"], answer: "Yes" });
const rating = (id, more = {}) => ({ id, type: "likert", prompt: `The pictures were ${id}.`, ...more });
const picture = (file, more = {}) => ({ file: `media/${file}`, alt: "A maze", ...more });

const pictures = (conditions, numbers = [1, 2, 3, 4]) =>
  conditions.flatMap((condition) =>
    numbers.map((number) =>
      picture(`${condition}-${number}.png`, { condition, answer: number % 2 ? "Left" : "Right" }),
    ),
  );

const study = (id, keys) => ({
  format: "xrl-study/1",
  id,
  title: `A study called ${id}`,
  consent: "Your answers are **stored**, and you may erase them.",
  ...keys,
});

const small = (id, recruitment) =>
  study(id, {
    recruitment,
    conditions: [{ id: "arrows" }, { id: "route" }],
    steps: [{ id: "task", title: "Look", questions: [side], items: pictures(["arrows", "route"], [1, 2]) }],
  });

const within = study("within", {
  conditions: [
    { id: "arrows", name: "Arrows", guide: "Follow the *arrows*." },
    { id: "route", name: "Route, «drawn»", guide: "Follow the line." },
  ],
  recruitment: { source: "prolific", attentionFailuresAllowed: 1, keepParameters: ["wave"] },
  steps: [
    { id: "instructions", title: "Your task", instructions: true, text: "A robot crosses a maze." },
    { id: "understood", title: "A check", purpose: "comprehension", questions: [check("Is it a robot?")] },
    {
      id: "practice",
      title: "Practice",
      purpose: "training",
      perCondition: false,
      questions: [side],
      items: [picture("drawing.svg", { answer: "Left", feedback: "It keeps to the wall." })],
    },
    {
      id: "task",
      title: "Look at {label}",
      shuffle: true,
      questions: [
        { ...side, options: ["Left", "Right", "Unclear"], unsure: "Unclear" },
        { id: "sure", type: "confidence", prompt: "How sure are you?" },
      ],
      items: pictures(["arrows", "route"]),
    },
    { id: "awake", title: "Look", purpose: "attention", among: "task", questions: [check("Choose Yes.")] },
    { id: "still-awake", title: "Look", purpose: "attention", questions: [check("Choose Yes.")] },
    {
      id: "ratings",
      title: "About {label}",
      perCondition: true,
      questions: [
        rating("clear", { scale: "quality", points: 7 }),
        rating("confusing", { scale: "quality", points: 7, reversed: true }),
        rating("pretty", { optional: true }),
      ],
    },
    {
      id: "you",
      title: "About you",
      questions: [
        {
          id: "games",
          type: "multiple-choice",
          prompt: "What do you play?",
          options: ["Go", "Chess", "Pong"],
        },
        { id: "age", type: "number", prompt: "Your age?", min: 18, max: 99, whole: true, unit: "years" },
        { id: "comment", type: "text", prompt: "Anything else?", optional: true },
      ],
    },
  ],
  endings: {
    completed: { code: "DONE1234" },
    declined: { code: "NOTHANKS" },
    failedComprehension: { code: "RETURNED" },
    failedAttention: { code: "INATTENT" },
  },
  analysis: {
    primary: "accuracy",
    family: ["quality"],
    unclear: "chance",
    exclude: { failedChecks: 1, fasterThanSeconds: 1, sameAnswer: true },
  },
});

const between = study("between", {
  game: "four-rooms",
  seed: 7,
  conditions: [
    { id: "ssx", method: "ssx" },
    { id: "rollout", method: "rollout", options: { steps: 2 } },
    { id: "bare", method: "none" },
  ],
  design: { type: "between" },
  recruitment: { source: "mturk", targetPerCell: 20 },
  steps: [
    {
      id: "task",
      title: "Predict the move",
      shuffle: true,
      questions: [{ id: "move", type: "next-action", prompt: "What comes next?", after: 1 }],
      items: [{ policy: "expert", count: 4 }],
    },
    { id: "ratings", title: "Looking back", perCondition: true, questions: [rating("useful")] },
  ],
  analysis: { primary: "accuracy", test: "rank", alpha: 0.01 },
});

const mixed = study("mixed", {
  language: "de",
  strings: { next: "Weiter" },
  conditions: [{ id: "arrows" }, { id: "route" }, { id: "shading" }],
  design: {
    type: "mixed",
    order: "blocked",
    labelNames: ["Art 1", "Art 2"],
    groups: [
      { id: "lines", conditions: ["arrows", "route"] },
      { id: "areas", conditions: ["arrows", "shading"] },
    ],
  },
  recruitment: { source: "sona", returnUrl: "https://lab.example.org/webstudy_credit.aspx?experiment_id=1" },
  steps: [
    {
      id: "task",
      title: "Look",
      sample: 2,
      questions: [side],
      items: pictures(["arrows", "route", "shading"]),
    },
    {
      id: "pairs",
      title: "Compare",
      perCondition: false,
      questions: [{ id: "better", type: "stimulus-choice", prompt: "Which is better?", unsure: "Neither" }],
      items: [
        { id: "films", pair: [picture("film.mp4", { name: "mp4" }), picture("film.webm", { name: "webm" })] },
        { id: "stills", pair: [picture("moving.gif"), picture("drawing.svg")] },
      ],
    },
  ],
  analysis: { primary: "accuracy", unclear: "omit" },
});

export const STUDY_FILES = {
  "within.yaml": within,
  "within-2.yaml": { ...within, title: "A study called within, mended" },
  "between.yaml": between,
  "mixed.json": mixed,
  "links.yaml": small("links", { source: "single-use", targetPerCell: 3 }),
  "open.yaml": small("open", {
    idParameter: "who",
    returnUrl: "https://panel.example.org/?c={code}&id={id}",
  }),
};
