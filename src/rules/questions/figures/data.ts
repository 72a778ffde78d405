import type { Spinners, Tree } from './chance';
import type { Graph } from './graph';
import type { Jumble } from './icons';
import type { Spreads } from './spreads';
import type { Table } from './table';
import type { Things } from './things';

/** The pictures of data and of chance. */
export type DataFigure<Label> =
  | Table<Label>
  | Graph<Label>
  | Spreads<Label>
  | Jumble
  | Things
  | Spinners
  | Tree;

export type DataFigures = { [Each in DataFigure<string> as Each['kind']]: Each };
