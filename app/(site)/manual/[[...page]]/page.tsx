import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { requireResearcher } from "#lib/server/accounts/guards.ts";
import { readContents, readManualPage } from "#lib/server/manual/read-manual.ts";
import { addressOf, FIRST_PAGE } from "#lib/server/manual/render-page.ts";
import "#components/admin/manual/manual.css";

type Props = { params: Promise<{ page?: string[] }> };

const read = cache(readManualPage);

const nameIn = async ({ params }: Props): Promise<string> => (await params).page?.join("/") ?? FIRST_PAGE;

export async function generateMetadata(props: Props): Promise<Metadata> {
  await requireResearcher();
  return { title: (await read(await nameIn(props)))?.title };
}

export default async function ManualPage(props: Props): Promise<ReactNode> {
  await requireResearcher();
  const current = await nameIn(props);
  const { html } = (await read(current)) ?? notFound();
  return (
    <div className="manual">
      <a className="to-contents small" href="#manual-contents">
        Contents
      </a>
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: it is the package's own manual */}
      <article className="card" dangerouslySetInnerHTML={{ __html: html }} />
      <nav id="manual-contents" className="small" aria-label="Contents">
        {(await readContents()).map(({ title, pages }) => (
          <div key={title}>
            <h2>{title}</h2>
            <ul>
              {pages.map((page) => (
                <li key={page.name}>
                  <a href={addressOf(page.name)} aria-current={page.name === current ? "page" : undefined}>
                    {page.title}
                  </a>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </nav>
    </div>
  );
}
