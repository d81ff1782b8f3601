"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { authFor } from "#lib/server/accounts/auth.ts";
import { signIn } from "#lib/server/accounts/sign-in.ts";
import { type FormResult, formResult, textOf } from "#lib/server/http/form-result.ts";

export async function signInAction(form: FormData): Promise<FormResult> {
  return formResult(async () => {
    await signIn({
      email: textOf(form, "email"),
      password: textOf(form, "password"),
      headers: await headers(),
    });
    const next = textOf(form, "next");
    redirect(/^\/(admin|join|manual)(\/[\w-]+)*$/.test(next) ? next : "/admin");
  });
}

export async function signOutAction(): Promise<never> {
  const request = await headers();
  await (await authFor(request)).signOut({ headers: request });
  redirect("/sign-in");
}
