export interface Target {
  name: string;
  measured: string;
  wanted: string;
  met: boolean;
}

/** What a simulation found. */
export interface Report {
  sections: string[];
  targets: Target[];
}

export function table(header: string[], rows: string[][]): string {
  const lines = [header, ...rows];
  const width = (column: number) => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  const pad = (cell: string, column: number) => cell.padEnd(width(column));
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}

export function reportText({ sections, targets }: Report): string {
  const rows = targets.map(({ name, measured, wanted, met }) => [
    name,
    measured,
    wanted,
    met ? 'met' : 'MISSED',
  ]);
  return [...sections, table(['target', 'measured', 'wanted', 'result'], rows)].join('\n\n');
}
