/** The table's two phone layouts, as the stylesheets tell them apart. */

export const LANDSCAPE = "(max-height: 520px) and (orientation: landscape)";
export const PORTRAIT = "(max-width: 860px) and (orientation: portrait)";
