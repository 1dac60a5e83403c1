// A bundler keeps every method of a class that it keeps, and the game calls few of Babylon's.
import { type ESTree, type Plugin, parseSync, type Rolldown, Visitor } from 'vite';

const LIBRARY = /[\\/]@babylonjs[\\/]/;
/** The language calls these without naming them. */
const IMPLICIT = ['constructor', 'toString', 'toJSON', 'valueOf', 'then', 'next', 'return', 'throw', 'handleEvent'];
const WORD = /[\w$]+/g;

interface Method {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly mentions: string[];
}

interface Survey {
  readonly methods: Method[];
  /** The names that it mentions outside its methods. */
  readonly mentions: string[];
}

function survey(code: string): Survey {
  const found: Survey = { methods: [], mentions: [] };
  const enclosing: (Method | Survey)[] = [found];
  const mention = (name: string): unknown => enclosing.at(-1)?.mentions.push(name);
  const mentionKey = (key: ESTree.Node): unknown => key.type === 'Identifier' && mention(key.name);
  const mentionWords = (words: unknown): void => {
    if (typeof words === 'string') for (const word of words.match(WORD) ?? []) mention(word);
  };
  new Visitor({
    MethodDefinition({ key, computed, kind, start, end }) {
      // Babylon clones an object by going through its accessors, whatever their names.
      const name = kind === 'method' && !computed && key.type === 'Identifier' ? key.name : 'constructor';
      const method = { name, start, end, mentions: [] };
      // One in a class within a method goes or stays with that method.
      if (enclosing.length === 1) found.methods.push(method);
      enclosing.push(enclosing[1] ?? method);
    },
    'MethodDefinition:exit': () => void enclosing.pop(),
    MemberExpression: ({ property, computed }) => void (computed || mentionKey(property)),
    Property: ({ key }) => void mentionKey(key),
    Literal: ({ value }) => mentionWords(value),
    TemplateElement: ({ value }) => mentionWords(value.raw),
  }).visit(parseSync('module.js', code).program);
  return found;
}

/** Each library module without the methods whose names are mentioned neither by `users` nor by what is left of the library. */
export function withoutUnusedMethods(library: readonly string[], users: readonly string[]): string[] {
  const surveys = library.map(survey);
  const named = new Map<string, Method[]>();
  for (const method of surveys.flatMap(({ methods }) => methods))
    named.set(method.name, [...(named.get(method.name) ?? []), method]);
  const used = new Set([
    ...IMPLICIT,
    ...users.flatMap((code) => code.match(WORD) ?? []),
    ...surveys.flatMap(({ mentions }) => mentions),
  ]);
  // A set's iterator also visits what is added on the way.
  for (const name of used)
    for (const { mentions } of named.get(name) ?? []) for (const each of mentions) used.add(each);
  return library.map((code, index) => {
    const unused = surveys[index]?.methods.filter(({ name }) => !used.has(name)) ?? [];
    return unused.reduceRight((left, { start, end }) => left.slice(0, start) + left.slice(end), code);
  });
}

/** Each of Babylon's modules as it is in the build, and as it should be. */
function replacementsFor(chunks: readonly Rolldown.RenderedChunk[]): Map<string, readonly [string, string]> {
  const modules = chunks.flatMap((chunk) =>
    Object.entries(chunk.modules).map(([id, { code }]) => ({ id, code: code ?? '' })),
  );
  const library = modules.filter(({ id }) => LIBRARY.test(id));
  const users = modules.filter(({ id }) => !LIBRARY.test(id));
  const trimmed = withoutUnusedMethods(
    library.map(({ code }) => code),
    users.map(({ code }) => code),
  );
  return new Map(library.map(({ id, code }, index) => [id, [code, trimmed[index] ?? code]]));
}

/** Leaves out each method of Babylon's whose name is nowhere in the build, not even in a string or a chunk that loads later. */
export function unusedMethodsPlugin(): Plugin {
  let replacements: ReturnType<typeof replacementsFor> | undefined;
  return {
    name: 'trim-unused-methods',
    apply: 'build',
    enforce: 'pre',
    renderStart(): void {
      replacements = undefined;
    },
    renderChunk(code, { moduleIds }, _options, { chunks }): string {
      replacements ??= replacementsFor(Object.values(chunks));
      let trimmed = code;
      for (const id of moduleIds) {
        const [before, after] = replacements.get(id) ?? ['', ''];
        if (before !== after) trimmed = trimmed.replace(before, () => after);
      }
      return trimmed;
    },
  };
}
