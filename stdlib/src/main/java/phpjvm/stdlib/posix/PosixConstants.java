package phpjvm.stdlib.posix;

import java.util.Map;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.stdlib.standard.os.ConstantTables;

/** The constants of the posix extension, with Linux's values. */
public final class PosixConstants {
    @BuiltinConstant
    public static final Map<String, Long> CONSTANTS = ConstantTables.parseIntegers("POSIX_", """
            F_OK=0 X_OK=1 W_OK=2 R_OK=4 S_IFREG=32768 S_IFCHR=8192 S_IFBLK=24576 S_IFIFO=4096 S_IFSOCK=49152
            RLIMIT_AS=9 RLIMIT_CORE=4 RLIMIT_CPU=0 RLIMIT_DATA=2 RLIMIT_FSIZE=1 RLIMIT_LOCKS=10 RLIMIT_MEMLOCK=8
            RLIMIT_MSGQUEUE=12 RLIMIT_NICE=13 RLIMIT_NOFILE=7 RLIMIT_NPROC=6 RLIMIT_RSS=5 RLIMIT_RTPRIO=14
            RLIMIT_RTTIME=15 RLIMIT_SIGPENDING=11 RLIMIT_STACK=3 RLIMIT_INFINITY=-1 SC_ARG_MAX=0 SC_CHILD_MAX=1
            SC_CLK_TCK=2 SC_OPEN_MAX=4 SC_PAGESIZE=30 SC_NPROCESSORS_CONF=83 SC_NPROCESSORS_ONLN=84 PC_LINK_MAX=0
            PC_MAX_CANON=1 PC_MAX_INPUT=2 PC_NAME_MAX=3 PC_PATH_MAX=4 PC_PIPE_BUF=5 PC_CHOWN_RESTRICTED=6 PC_NO_TRUNC=7
            PC_ALLOC_SIZE_MIN=18 PC_SYMLINK_MAX=19
            """);

    private PosixConstants() {}
}
