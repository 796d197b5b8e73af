package org.priorkit.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;

/** Gives text in another encoding as UTF-8. Bytes that are not in that encoding are an error. */
final class Transcoder {
  private final Reader reader;
  private final char[] chars = new char[8192];
  private ByteBuffer pending = ByteBuffer.allocate(0);

  Transcoder(InputStream in, Charset charset) {
    reader = new InputStreamReader(in, charset.newDecoder());
  }

  /** Reads {@code length} bytes, or fewer at the end of the text, and says how many. */
  int read(byte[] bytes, int offset, int length) throws IOException {
    int done = 0;
    while (done < length && (pending.hasRemaining() || refill())) {
      int count = Math.min(length - done, pending.remaining());
      pending.get(bytes, offset + done, count);
      done += count;
    }
    return done;
  }

  private boolean refill() throws IOException {
    int count = reader.read(chars, 0, chars.length - 1);
    if (count < 0) {
      return false;
    }
    if (Character.isHighSurrogate(chars[count - 1])) {
      count += Math.max(0, reader.read(chars, count, 1));
    }
    pending = ByteBuffer.wrap(new String(chars, 0, count).getBytes(UTF_8));
    return true;
  }
}
