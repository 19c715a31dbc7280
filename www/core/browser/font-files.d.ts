/** scripts/font.js gives these. */
declare module "*.woff2?latin" {
  const base64: string;
  export default base64;
}
