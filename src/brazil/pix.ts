/** A Pix "copia e cola" code ends in a checksum of all that comes before: CRC-16/CCITT-FALSE. */
function checksumOf(payload: string): string {
  let crc = 0xffff;
  for (const byte of Buffer.from(payload)) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc.toString(16).toUpperCase().padStart(4, '0');
}

export function hasPixChecksum(code: string): boolean {
  return checksumOf(code.slice(0, -4)) === code.slice(-4).toUpperCase();
}
