package phpjvm.extensions.mysqli.client;

/** A column definition of the protocol. */
public record Column(
        String database,
        String table,
        String originalTable,
        String name,
        String originalName,
        int charsetNumber,
        long length,
        int type,
        int flags,
        int decimals) {
    public static final int TINY = 1;
    public static final int SHORT = 2;
    public static final int LONG = 3;
    public static final int FLOAT = 4;
    public static final int DOUBLE = 5;
    public static final int NULL = 6;
    public static final int TIMESTAMP = 7;
    public static final int LONGLONG = 8;
    public static final int INT24 = 9;
    public static final int DATE = 10;
    public static final int TIME = 11;
    public static final int DATETIME = 12;
    public static final int YEAR = 13;
    public static final int BIT = 16;
    public static final int LONG_BLOB = 251;
    public static final int VAR_STRING = 253;

    public static final int UNSIGNED_FLAG = 32;
    public static final int ZEROFILL_FLAG = 64;

    /** The size of the fields that end the packet. MariaDB puts extensions between them and the names. */
    private static final int FIXED_FIELDS_SIZE = 12;

    static Column parse(byte[] packet) {
        PacketReader reader = new PacketReader(packet);
        reader.readString();
        PacketReader fixed = new PacketReader(packet);
        fixed.skipBytes(packet.length - FIXED_FIELDS_SIZE);
        return new Column(
                reader.readString(),
                reader.readString(),
                reader.readString(),
                reader.readString(),
                reader.readString(),
                (int) fixed.readInt(2),
                fixed.readInt(4),
                (int) fixed.readInt(1),
                (int) fixed.readInt(2),
                (int) fixed.readInt(1));
    }

    public boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }

    /** Returns the size in bytes of an integer type in the binary protocol, or 0 for other types. */
    public int getIntegerSize() {
        return switch (type) {
            case TINY -> 1;
            case SHORT, YEAR -> 2;
            case LONG, INT24 -> 4;
            case LONGLONG -> 8;
            default -> 0;
        };
    }
}
