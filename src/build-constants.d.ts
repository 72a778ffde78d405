/** The package's version. */
declare const __VERSION__: string;
/** The address of each sprite sheet, by its folder in `assets/`. */
declare const __SHEETS__: Record<string, string>;
