import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageHelp } from "#components/admin/manual/manual-link.tsx";
import { SITE_TABS } from "#components/admin/navigation.ts";
import { ActionForm } from "#components/ui/action-form.tsx";
import { SinglePresses } from "#components/ui/single-presses.tsx";
import { Tabs } from "#components/ui/tabs.tsx";
import { requireResearcher } from "#lib/server/accounts/guards.ts";
import { signOutAction } from "../sign-in/actions.ts";

export const metadata: Metadata = { title: { default: "xrl-study", template: "%s · xrl-study" } };

export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await requireResearcher();
  return (
    <>
      <SinglePresses />
      <a className="skip-link" href="#main">
        Skip to the content
      </a>
      <header className="site-header">
        <div className="container row">
          <a className="brand" href="/admin">
            xrl-study
          </a>
          <Tabs label="Site" tabs={[...SITE_TABS, { href: "/admin/account", label: "Account" }]} />
          <PageHelp />
          <ActionForm action={signOutAction} submit="Sign out" look="quiet small" inline />
        </div>
      </header>
      <main id="main" className="container stack loose">
        {children}
      </main>
    </>
  );
}
