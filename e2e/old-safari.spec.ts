import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

// What Safari 15.4 lacks and the bundler cannot write another way, each with a sample that it must catch.
const NEWER: Record<string, [pattern: RegExp, sample: string][]> = {
  js: [
    [/\(\?<[=!]/, '/(?<=a)b/'],
    [/\.(toSorted|toReversed|toSpliced|isWellFormed|toWellFormed)\(/, 'a.toSorted()'],
    // `qr` looks for it before calling it.
    [/(?<!\.toBase64==`function`\)\w+=\w+)\.toBase64\(/, 'a.toBase64()'],
    [/\.(union|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom)\(/, 'a.union(b)'],
    [/\.(keys|values|entries)\(\)\.(map|flatMap|filter|find|some|every|reduce|toArray)\(/, 'a.keys().map(f)'],
    [/\b(Object|Map)\.groupBy|\bArray\.fromAsync|\bIterator\.from|\bRegExp\.escape/, 'Object.groupBy(a)'],
    [
      /\bPromise\.(withResolvers|try)|\bAbortSignal\.(timeout|any)|\bURL\.(canParse|parse)\b/,
      'URL.canParse(a)',
    ],
    [/\b(OffscreenCanvas|(Dec|C)ompressionStream)\b/, 'new OffscreenCanvas(1,1)'],
    [/\brequestIdleCallback\b(?!\?\.)/, 'requestIdleCallback(f)'],
    [
      /\.(roundRect|requestSubmit|checkVisibility|show(Picker|Popover)|startViewTransition)\(/,
      'a.roundRect()',
    ],
    [/\binert\b|\bpopoverTarget\b|\badoptedStyleSheets\b|\bclosedby\b/i, 'a.inert=!0'],
  ],
  css: [
    [/@(container|property|scope|starting-style)\b|\dcq(w|h|i|b|min|max)\b/, 'a{width:5cqw}'],
    [
      /\b(color-mix|light-dark|round|mod|anchor|linear)\(|(?<!conic-gradient)\(from /,
      'a{color:color-mix(in srgb,red,tan)}',
    ],
    [/[{;]\s*&|\((width|height)[<>]/, 'a{&:hover{color:red}}'],
    [/\bsubgrid\b|overflow(-[xy])?:clip|\dr?lh\b|\boffset-path:/, 'a{overflow:clip}'],
    [/:(modal|open|popover-open|user-invalid|user-valid)\b/, 'dialog:modal{}'],
    [/::backdrop\{[^}]*var\(/, 'a::backdrop{color:var(--ink)}'],
  ],
};

for (const [extension, features] of Object.entries(NEWER)) {
  test(`the built ${extension} files, dependencies included, use nothing known to be newer than Safari 15.4`, () => {
    const files = readdirSync('dist', { recursive: true }).filter((file) => file.endsWith(`.${extension}`));
    expect(files).not.toEqual([]);
    for (const [pattern, sample] of features) expect(sample).toMatch(pattern);

    const found = files.flatMap((file) => {
      const text = readFileSync(`dist/${file}`, 'utf8');
      return features.flatMap(([pattern]) => pattern.exec(text)?.[0] ?? []).map((use) => `${file}: ${use}`);
    });
    expect(found).toEqual([]);
  });
}
