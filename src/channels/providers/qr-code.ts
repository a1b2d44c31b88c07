const IMAGE = /^(?:data:image\/(png|jpeg);base64,)?([A-Za-z\d+/]{16,}={0,2})$/;

/** As a data URL, or null for anything but a picture, since a page shows it as it comes. */
export function qrCodeOf(given: unknown): string | null {
  const [, type = 'png', base64] = IMAGE.exec(typeof given === 'string' ? given : '') ?? [];
  return base64 ? `data:image/${type};base64,${base64}` : null;
}
