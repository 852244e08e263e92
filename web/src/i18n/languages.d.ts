/** Made by build/catalogues.ts. */
declare module "virtual:languages" {
  const languages: { code: string; name: string; address: string }[];
  export default languages;
}
