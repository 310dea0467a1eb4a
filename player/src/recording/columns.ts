import { t } from '../messages/t';
import { BadPackage } from './source';
import type { Position } from './types';

const FIRST_WIDE_SYMBOL = 192;
const WIDE_SYMBOL_BIAS = 185;
const MOST_DIGITS = 52;

/** One column of whole numbers. They reach 2^53, so the arithmetic avoids JavaScript's 32-bit operators. */
export class Column {
  private symbolAt = 0;
  private bitAt = 0;

  constructor(
    private readonly symbols: Uint8Array,
    private readonly digits: Uint8Array,
  ) {}

  number(): number {
    if (this.symbolAt >= this.symbols.length) throw new BadPackage(t('package.columnEndsTooEarly'));
    const symbol = this.symbols[this.symbolAt++];
    return symbol < FIRST_WIDE_SYMBOL ? symbol : this.wide(symbol - WIDE_SYMBOL_BIAS);
  }

  signed(): number {
    const zigzag = this.number();
    return zigzag & 1 ? -(zigzag + 1) / 2 : zigzag / 2;
  }

  /** A number that says how much to allocate, and so is not taken on trust. */
  count(most: number, what: 'textBytes' | 'tracks' | 'ticks' | 'leader' | 'weapons' | 'shots'): number {
    const count = this.number();
    if (count > most) throw new BadPackage(t(`package.tooMany.${what}`, { count, most }));
    return count;
  }

  text(): string {
    const length = this.count(this.symbols.length, 'textBytes');
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from({ length }, () => this.number()));
  }

  grid(): Position {
    return [this.number(), this.number(), this.number()];
  }

  private wide(bits: number): number {
    if (bits > MOST_DIGITS || this.bitAt + bits > this.digits.length * 8) {
      throw new BadPackage(t('package.tooFewDigits'));
    }
    let value = 0;
    let weight = 1;
    for (let left = bits; left > 0; ) {
      const offset = this.bitAt & 7;
      const taken = Math.min(left, 8 - offset);
      value += ((this.digits[this.bitAt >>> 3] >> offset) & ((1 << taken) - 1)) * weight;
      weight *= 1 << taken;
      this.bitAt += taken;
      left -= taken;
    }
    return weight + value;
  }
}

/** Splits a gunzipped block into its columns, of which the caller knows the first `needed`. */
export function readColumns(block: Uint8Array, needed: number): Column[] {
  let at = 0;

  function take(length: number): Uint8Array {
    if (!(at + length <= block.length)) throw new BadPackage(t('package.blockEndsTooEarly'));
    at += length;
    return block.subarray(at - length, at);
  }

  function varint(): number {
    for (let value = 0, weight = 1; ; weight *= 128) {
      const [byte] = take(1);
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  const length = varint();
  if (!(length >= needed && length <= block.length)) {
    throw new BadPackage(t('package.wrongColumnCount', { length, needed }));
  }
  const symbols = Array.from({ length }, () => take(varint()));
  return symbols.map((bytes) => new Column(bytes, take(varint())));
}

/** The coordinate that lies `residual` grid steps from a guess. */
export function coordinate(guess: number, residual: number, step: number): number {
  return step === 1 ? guess + residual : (Math.floor((guess + (step >> 1)) / step) + residual) * step;
}
