package phpjvm.stdlib.standard.net;

import phpjvm.runtime.Context;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.stream.NetworkStreams;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Wrapper;

/** Offers sockets and the HTTP wrapper to the stream package. */
public final class NetworkStreamsProvider implements NetworkStreams {
    @Override
    public Wrapper createHttpWrapper(Context context) {
        return new HttpWrapper(context);
    }

    @Override
    public PhpStream wrapSocket(Context context, Descriptor socket) {
        return SocketFunctions.wrapSocket(context, socket);
    }
}
