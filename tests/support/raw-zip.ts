import { deflateRawSync } from 'node:zlib';
import CRC32 from 'crc-32';

/**
 * A zip of `[name, content, overrides]` entries, written field by field so that a test can make
 * what no zip library would. A name may be bytes. `packed` replaces the compressed data.
 */
export function rawZip(entries) {
  const [locals, directory] = [[], []];
  let offset = 0;
  for (const [name, content = '', overrides = {}] of entries) {
    const [nameBytes, bytes] = [Buffer.from(name), Buffer.from(content)];
    const { flags = 0, method = 8, mode = 0o100644, size = bytes.length } = overrides;
    const { crc = CRC32.buf(bytes), packed = method === 8 ? deflateRawSync(bytes) : bytes } =
      overrides;

    const common = Buffer.alloc(26);
    common.writeUInt16LE(20, 0);
    common.writeUInt16LE(flags, 2);
    common.writeUInt16LE(method, 4);
    common.writeInt32LE(crc, 10);
    common.writeUInt32LE(packed.length, 14);
    common.writeUInt32LE(size, 18);
    common.writeUInt16LE(nameBytes.length, 22);
    const place = Buffer.alloc(14);
    place.writeUInt16LE(mode, 8);
    place.writeUInt32LE(offset, 10);

    locals.push(Buffer.from('PK\x03\x04'), common, nameBytes, packed);
    directory.push(Buffer.from('PK\x01\x02\x14\x03'), common, place, nameBytes);
    offset += 30 + nameBytes.length + packed.length;
  }
  const listing = Buffer.concat(directory);
  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  end.writeUInt16LE(entries.length, 8);
  end.writeUInt16LE(entries.length, 10);
  end.writeUInt32LE(listing.length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([Buffer.concat(locals), listing, end]);
}

/** `항구` in CP949. */
export const CP949_NAME = Buffer.from('tides/\xc7\xd7\xb1\xb8.md', 'latin1');
