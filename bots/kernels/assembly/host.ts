/** Gives zeroed bytes, aligned for vectors. */
export declare function allocate(bytes: usize): usize;
