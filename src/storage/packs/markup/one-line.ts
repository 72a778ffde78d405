// Puts stacked math on one line, with brackets wherever it would otherwise read as something else.

interface Fraction {
  top: string;
  bottom: string;
}

interface Root {
  sign: string;
  under: string;
}

/** A `gap` is a space inside a formula: what stands on its two sides still multiplies. `words` never do. */
export type Piece =
  | { text: string }
  | { words: string }
  | { script: string }
  | { gap: 'thin' | 'wide' }
  | Fraction
  | Root;

const NUMBER = String.raw`\d[\d,]*(?:\.\d+)?`;
const SINGLE = new RegExp(String.raw`^(?:${NUMBER}|[\p{L}?□○△]|_+|\([^()]*\))$`, 'u');
const PRODUCT = new RegExp(String.raw`^[-−]?(?:${NUMBER})?(?:\p{L}[⁰¹²³⁴-⁹]*)*$`, 'u');
/** What a school fraction is made of. The game stacks these again when it shows them. */
const COUNT = /^(?:\d+|[?□○△]|_+)$/;
const ENDS_FACTOR = /[\p{L}\p{N})\]!/^√∛∜]$/u;
const STARTS_FACTOR = /^[\p{L}\p{N}([!/^√∛∜]/u;
/** Enough of the text before a piece to see what it follows. */
const REACH = 24;

const bracketed = (text: string) => (SINGLE.test(text) ? text : `(${text})`);

/** How the next piece that is no gap begins. */
function startAfter(pieces: Piece[], at: number): string {
  for (let piece = pieces[++at]; piece; piece = pieces[++at]) {
    if ('gap' in piece || ('text' in piece && piece.text === '')) continue;
    if ('words' in piece) return ' ';
    return 'text' in piece ? piece.text : 'script' in piece ? '^' : '(';
  }
  return '';
}

function fraction({ top, bottom }: Fraction, before: string, after: string): string {
  const text = `${PRODUCT.test(top) ? top : bracketed(top)}/${bracketed(bottom)}`;
  const isSimple = COUNT.test(top) && COUNT.test(bottom);
  const isMixed = isSimple && after !== '^' && /(?:^|[^\d./√∛∜])\d+$/.test(before);
  if (isMixed) return STARTS_FACTOR.test(after) ? ` ${text} ` : ` ${text}`;
  if (STARTS_FACTOR.test(after)) return `(${text})`;
  return ENDS_FACTOR.test(before) || (isSimple ? /\/ +$/ : /[÷:/\d] *$/).test(before) ? `(${text})` : text;
}

function root({ sign, under }: Root, after: string): string {
  const text = sign + bracketed(under);
  return STARTS_FACTOR.test(after) ? `(${text})` : text;
}

export function joined(pieces: Piece[]): string {
  let line = '';
  let before = '';
  let gap = '';
  for (const [at, piece] of pieces.entries()) {
    if ('gap' in piece) {
      // A thin space between digits parts thousands.
      if (!gap && (piece.gap === 'wide' || !/^\d\d$/.test(before.slice(-1) + startAfter(pieces, at))))
        gap = ' ';
      continue;
    }
    let text: string;
    if ('text' in piece) text = piece.text;
    else if ('words' in piece)
      text = (/\d$/.test(before) && /^[\p{L}\d]/u.test(piece.words) ? ' ' : '') + piece.words;
    else if ('script' in piece) [text, gap] = [piece.script, ''];
    else if ('under' in piece) text = root(piece, startAfter(pieces, at));
    else text = fraction(piece, before, startAfter(pieces, at));
    if (text === '') continue;
    line += gap + text;
    before = (before + gap + text).slice(-REACH);
    gap = '';
  }
  return line.replace(/ {2,}/g, ' ');
}
