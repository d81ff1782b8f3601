import type { Metadata } from "next";
import type { ReactNode } from "react";
import "#components/survey/survey.css";
import "#components/stimuli/stimuli.css";
import "#components/questions/questions.css";
import "#components/survey/screen.css";

export const dynamic = "force-dynamic";

export const metadata: Metadata = { title: "The participant’s screen", robots: { index: false } };

/** A root of its own, so that it has the participants' styles and none of the site's. */
export default function ScreenLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body data-in-editor>{children}</body>
    </html>
  );
}
