// Where the manual explains each thing, as a page's name and perhaps an anchor.

/** By the address after `/admin`, with `*` for a study's id. An address takes the longest entry that begins it. */
export const PAGE_TOPICS: Record<string, string> = {
  "/": "lesson",
  "/new/": "templates",
  "/explorer/": "explorer",
  "/power/": "analysis#power",
  "/analyze/": "importing",
  "/account/": "researchers#passwords-and-sign-ins",
  "/activity/": "researchers#activity",
  "/studies/*/": "results#the-dashboard",
  "/studies/*/participants/": "results#excluding-and-deleting",
  "/studies/*/coding/": "coding",
  "/studies/*/stimuli/": "audit",
  "/studies/*/design/": "editor",
  "/studies/*/recruit/": "recruiting",
  "/studies/*/export/": "publishing-results",
  "/studies/*/team/": "researchers#roles",
  "/studies/*/activity/": "researchers#activity",
};

/** By the key of the study file that a part or fold of the editor is about. */
export const KEY_TOPICS: Record<string, string> = {
  title: "participants",
  game: "games",
  agents: "study-files#your-own-agents",
  conditions: "study-files#who-sees-which-conditions",
  design: "study-files#who-sees-which-conditions",
  factors: "designs#factors",
  steps: "study-files#conditions-steps-and-items",
  questions: "questions#questions",
  items: "questions#stimuli",
  stages: "designs#stages",
  endings: "recruiting#the-way-back",
  recruitment: "recruiting",
  bonus: "designs#credit-and-bonus",
  analysis: "analysis#the-plan",
  contrasts: "factors-and-contrasts#contrasts",
  measures: "factors-and-contrasts#declared-measures",
  acceptedCues: "audit#accept-a-cue",
  language: "study-files#another-language",
  words: "study-files#another-language",
  strings: "study-files#another-language",
};
