import { z } from "zod";

export const everyOption = z
  .int()
  .min(1)
  .max(200)
  .default(1)
  .describe("the still picture shows one board in so many; the animation shows all");
