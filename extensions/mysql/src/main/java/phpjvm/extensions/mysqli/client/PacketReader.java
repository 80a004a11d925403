package phpjvm.extensions.mysqli.client;

import phpjvm.runtime.value.Bytes;

/** Reads the little-endian and length-encoded fields of a packet. */
final class PacketReader {
    private static final int NULL_MARKER = 0xfb;

    private final byte[] packet;
    private int offset;

    PacketReader(byte[] packet) {
        this.packet = packet;
    }

    boolean hasRemaining() {
        return offset < packet.length;
    }

    void skipBytes(int count) {
        offset += count;
    }

    /** Reads an unsigned integer of {@code size} bytes. */
    long readInt(int size) {
        long value = 0;
        for (int i = 0; i < size; i++) value |= (packet[offset++] & 0xffL) << (8 * i);
        return value;
    }

    long readLength() {
        int first = (int) readInt(1);
        return switch (first) {
            case 0xfc -> readInt(2);
            case 0xfd -> readInt(3);
            case 0xfe -> readInt(8);
            default -> first;
        };
    }

    /** Consumes the marker of an SQL NULL in a text row, if it is next. */
    boolean skipNull() {
        if ((packet[offset] & 0xff) != NULL_MARKER) return false;
        offset++;
        return true;
    }

    String readBytes(int count) {
        offset += count;
        return Bytes.of(packet, offset - count, count);
    }

    String readString() {
        return readBytes((int) readLength());
    }

    String readRest() {
        return readBytes(packet.length - offset);
    }
}
