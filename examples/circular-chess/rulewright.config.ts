export default { plugins: ['./ring.ts'] };
