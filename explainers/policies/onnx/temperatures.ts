/** What a network's outputs may be divided by. */
export const TEMPERATURES = { min: 1e-6, max: 1e6 };
