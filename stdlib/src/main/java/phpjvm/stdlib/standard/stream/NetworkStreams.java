package phpjvm.stdlib.standard.stream;

import java.util.ServiceLoader;
import phpjvm.runtime.Context;
import phpjvm.stdlib.standard.os.Descriptor;

/** The streams that the network package builds on this one. A service, so that the two do not depend on each other. */
public interface NetworkStreams {
    Wrapper createHttpWrapper(Context context);

    PhpStream wrapSocket(Context context, Descriptor socket);

    static NetworkStreams load() {
        return ServiceLoader.load(NetworkStreams.class, NetworkStreams.class.getClassLoader())
                .findFirst()
                .orElseThrow();
    }
}
