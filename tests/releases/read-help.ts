/** What a `--help` page promises a script: commands, arguments, and each flag's value, choices and default. */
export function readHelp(text) {
  const [usage, ...rest] = text.replace(/\n {3,}/g, " ").split("\n");
  const entries = rest.flatMap((line) => {
    const [, term, meaning = ""] = /^ {2}(\S.*?)(?: {2,}(.*))?$/.exec(line) ?? [];
    return term ? [{ term, meaning }] : [];
  });
  const isFlag = ({ term }) => term.startsWith("-");
  const positional = usage.replace(/\(.*\)|\[options\]/g, "");
  return {
    requiredArguments: positional.match(/<.*?>/g)?.length ?? 0,
    // Commands, arguments and templates.
    names: Object.fromEntries(
      entries
        .filter((entry) => !isFlag(entry))
        .map(({ term, meaning }) => [term.split(/[ |]/)[0], { choices: choicesIn(term, meaning) }]),
    ),
    flags: Object.fromEntries(
      entries.filter(isFlag).flatMap(({ term, meaning }) => {
        const flag = {
          needsValue: term.includes("<"),
          choices: choicesIn(term, meaning),
          // Only a plain value: a default that is described may be described better.
          default: /default: ("[^"]*"|[\w.-]+)\)/.exec(meaning)?.[1].replaceAll('"', ""),
        };
        return term.match(/(?<=^|, )--?[\w-]+/g).map((name) => [name, flag]);
      }),
    ),
  };
}

function choicesIn(term, meaning) {
  const listed = /choices: ((?:"[^"]*"(?:, )?)+)/.exec(meaning)?.[1].match(/[^", ]+/g);
  const choices = listed ?? /<(.*\|.*)>/.exec(term)?.[1].split("|") ?? [];
  return Object.fromEntries(choices.map((choice) => [choice, true]));
}

export function subcommandsIn(text) {
  const list = /^(?:Commands|Methods.*):\n((?: .*\n)+)/m.exec(text)?.[1] ?? "";
  return (list.match(/(?<=^ {2})[a-z][\w-]*/gm) ?? []).filter((name) => name !== "help");
}
