export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHead(...cells: string[]): void {
  console.log();
  printRow(...cells);
  console.log(`|${'---|'.repeat(cells.length)}`);
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];
}

export function printSpread(measure: string, target: string, values: number[], unit: string): void {
  printRow(measure, target, ...[0.5, 1].map((share) => `${Math.round(percentile(values, share))} ${unit}`));
}
