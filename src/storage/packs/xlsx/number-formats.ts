// A workbook stores 50%, 1/2 and $0.50 all as 0.5. A math question needs the number as the teacher saw it.

const BUILT_IN: Record<string, string> = {
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '$#,##0',
  6: '$#,##0',
  7: '$#,##0.00',
  8: '$#,##0.00',
  9: '0%',
  10: '0.00%',
  12: '# ?/?',
  13: '# ??/??',
};

/** Each is made once, because every cell of a sheet asks for three. */
const patterns: Record<string, RegExp> = {};

export function attribute(tag: string, name: string): string | undefined {
  const found = (patterns[name] ??= new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)')`)).exec(tag);
  return found?.[1] ?? found?.[2];
}

/** The format code of each cell style, or undefined for a plain number or a date. */
export function numberFormats(styles: string): (string | undefined)[] {
  const codes = new Map(Object.entries(BUILT_IN));
  for (const [tag] of styles.matchAll(/<numFmt\s[^<>]*>/g))
    codes.set(attribute(tag, 'numFmtId') ?? '', (attribute(tag, 'formatCode') ?? '').slice(0, 255));
  const cellStyles = styles.slice(styles.indexOf('<cellXfs'), styles.indexOf('</cellXfs>'));
  return Array.from(cellStyles.matchAll(/<xf\b[^<>]*>/g), ([tag]) => {
    const code = codes
      .get(attribute(tag, 'numFmtId') ?? '')
      ?.replace(/&quot;|\[\$(?=[$€£¥])|-\w+\]|\[[^\]]*\]/g, '')
      .split(';')[0];
    return code && /[0#?]/.test(code) && !/[dmyhse]/i.test(code) ? code : undefined;
  });
}

/** Fifteen digits, as Excel shows: 0.1 + 0.2 is stored as 0.30000000000000004. */
export function plainNumber(number: number): string {
  return String(Number(number.toPrecision(15)));
}

function asFraction(size: number, code: string): string {
  const fixed = Number(/\/(\d+)/.exec(code)?.[1]);
  const fits = (parts: number) => Math.abs(size * parts - Math.round(size * parts)) < 1e-9;
  let parts = fixed && fits(fixed) ? fixed : 1;
  while (parts < 1000 && !fits(parts)) parts++;
  if (!fits(parts) || Number.isInteger(size)) return plainNumber(size);
  const wholes = /[#0] /.test(code) ? Math.floor(size) : 0;
  return `${wholes || ''} ${Math.round((size - wholes) * parts)}/${parts}`.trim();
}

export function showNumber(number: number, code: string): string {
  const sign = number < 0 ? '-' : '';
  const size = Math.abs(number);
  if (code.includes('?/')) return sign + asFraction(size, code);
  const places = /\.(0{1,15})/.exec(code)?.[1]?.length ?? 0;
  const percent = code.includes('%') ? '%' : '';
  // Padded but never rounded: an answer of 12.5% must not become 13%.
  const [whole = '', decimals = ''] = plainNumber(percent ? size * 100 : size).split('.');
  const grouped = code.includes('#,#') ? whole.replace(/\B(?=(?:\d{3})+$)/g, ',') : whole;
  const digits = `${grouped}.${decimals.padEnd(places, '0')}`.replace(/\.$/, '');
  return sign + (/[$€£¥]/.exec(code)?.[0] ?? '') + digits + percent;
}
