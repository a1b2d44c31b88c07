/** For whoever put the tag on the site. Visitors never see it. */
export function warn(message: string): void {
  // eslint-disable-next-line no-console
  console.warn(`Crivo webchat: ${message}`);
}
