export interface Random {
  /** Uniform in [0, 1). */
  next(): number;
  /** A whole number in [0, bound). */
  below(bound: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
}

/** A small seeded generator: a Weyl sequence through an integer hash. Each list of seeds gives its own stream. */
export function createRandom(...seeds: number[]): Random {
  const mix = (value: number): number => {
    const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return (twice ^ (twice >>> 15)) >>> 0;
  };
  let state = seeds.reduce((sum: number, seed: number): number => mix(sum + seed + 0x9e3779b9), 0);
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
  const below = (bound: number): number => Math.floor(next() * bound);
  return {
    next,
    below,
    chance: (probability: number): boolean => next() < probability,
    pick: <T>(items: readonly T[]): T => items[below(items.length)],
  };
}

/** One of the names, each as often as its share. */
export function pickByShare<Name extends string>(shares: Readonly<Record<Name, number>>, random: Random): Name {
  const entries = Object.entries(shares) as [Name, number][];
  let draw = random.next() * entries.reduce((sum: number, [, share]): number => sum + share, 0);
  for (const [name, share] of entries) {
    draw -= share;
    if (draw < 0) return name;
  }
  return entries[0][0];
}
