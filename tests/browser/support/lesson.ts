import { expect } from "@playwright/test";
import { answerScreen, fillScreen, giveConsent } from "./participant.ts";
import { publishStudy } from "./studies.ts";

const questions = [
  { id: "side", type: "choice", prompt: "Which way?", options: ["Left", "Right"], answer: "Right" },
];
const typed = [
  { id: "count", type: "number", prompt: "How many?", unit: "moves" },
  { id: "why", type: "text", prompt: "Why?", optional: true },
];

/** Each screen's title, and the answers that pass it. */
const SCREENS = {
  Welcome: [],
  Rules: [],
  Check: ["Right"],
  Practice: ["Right"],
  Task: ["Right"],
  Typing: ["3", "Because"],
};

/** Publishes, once for a site, a study with each kind of screen. A participant is known by `?id=`. */
export async function publishLesson(site, { id = "lesson", ...changes } = {}) {
  if (site.sql("SELECT id FROM Study WHERE id = ?", id).length > 0) return;
  const steps = [
    { id: "welcome", title: "Welcome", text: "Read on." },
    { id: "rules", title: "Rules", instructions: true, text: "It always turns right." },
    { id: "check", title: "Check", purpose: "comprehension", questions },
    { id: "practice", title: "Practice", purpose: "training", questions, feedback: "As we **said**." },
    { id: "task", title: "Task", questions },
    { id: "typing", title: "Typing", questions: typed },
  ];
  const prolific = {
    recruitment: { source: "prolific", idParameter: "id" },
    endings: { completed: { code: "DONE" } },
  };
  await publishStudy(site, { id, steps, ...prolific, ...changes });
}

export const heading = (page) => page.getByRole("heading", { level: 1 });
export const submitButton = (page) => page.locator(".response button[type=submit]");

/** From the screen in view up to the one with this title; with none, to the end. */
export async function goOnTo(page, title) {
  const titles = Object.keys(SCREENS);
  const ahead = titles.slice(
    titles.indexOf(await heading(page).textContent()),
    title && titles.indexOf(title),
  );
  for (const passed of ahead) await answerScreen(page, SCREENS[passed]);
  if (title) await expect(heading(page)).toHaveText(title);
}

export function newLink(study = "lesson") {
  return `/s/${study}?id=${crypto.randomUUID()}`;
}

export async function beginLesson(page, title, link = newLink()) {
  await page.goto(link);
  await giveConsent(page);
  await goOnTo(page, title);
}

export async function checkAnswer(page, answer) {
  await fillScreen(page, [answer]);
  await submitButton(page).click();
}

export async function withdraw(page) {
  await page.getByRole("button", { name: "Withdraw from the study" }).click();
  await page.getByRole("button", { name: "Withdraw and erase my answers" }).click();
  await expect(heading(page)).toHaveText("You have withdrawn");
}
