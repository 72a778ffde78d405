import { signal } from '@preact/signals';

export interface Picture {
  svg: string;
  readonly url: string;
  width: number;
  height: number;
}

/** By key: a sheet's name, a slash and the sprite's, as in `shared/mimi`. */
const pictures = signal<ReadonlyMap<string, Picture>>(new Map());
/** Pictures to show in place of others, such as Mimi in her clothes. */
export const standIns = signal<ReadonlyMap<string, Picture>>(new Map());
const loading = new Map<string, Promise<void>>();

const toDataUrl = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export const sheetOf = (key: string) => key.slice(0, key.indexOf('/'));

async function sheetText(sheet: string): Promise<string> {
  const inPage = document.getElementById(`sheet-${sheet}`)?.textContent;
  if (inPage) return inPage;
  const address = __SHEETS__[sheet];
  const response = address ? await fetch(address) : null;
  const text = response?.ok ? await response.text() : '';
  // Some hosts answer for a missing file with a web page.
  if (!text.startsWith('<svg')) throw new Error(`The pictures in "${sheet}" could not be loaded.`);
  return text;
}

const attributeIn = (svg: string, name: string) => new RegExp(` ${name}="([^"]*)"`).exec(svg)?.[1];

export function toPicture(svg: string): Picture {
  let url: string | undefined;
  return {
    svg,
    width: Number(attributeIn(svg, 'width')),
    height: Number(attributeIn(svg, 'height')),
    get url() {
      return (url ??= toDataUrl(svg));
    },
  };
}

async function fetchSheet(sheet: string): Promise<void> {
  const lines = (await sheetText(sheet)).split('\n').slice(1, -1);
  const cut = lines.map((svg) => [`${sheet}/${attributeIn(svg, 'id')}`, toPicture(svg)] as const);
  pictures.value = new Map([...pictures.peek(), ...cut]);
}

export function loadSheet(sheet: string): Promise<void> {
  let load = loading.get(sheet);
  if (!load) {
    load = fetchSheet(sheet);
    loading.set(sheet, load);
    load.catch(() => loading.delete(sheet));
  }
  return load;
}

/** `undefined` until its sheet has loaded. A component that calls this draws again when it has. */
export function pictureOf(key: string): Picture | undefined {
  return standIns.value.get(key) ?? asDrawn(key);
}

/** The sheet's own picture, whatever stands in for it. */
export const asDrawn = (key: string) => pictures.value.get(key);

export function keysIn(sheet: string): string[] {
  return [...pictures.peek().keys()].filter((key) => sheetOf(key) === sheet);
}
