// The manual is for researchers only: it tells what the templates' studies hide from participants.
export { default, metadata } from "../admin/layout.tsx";
