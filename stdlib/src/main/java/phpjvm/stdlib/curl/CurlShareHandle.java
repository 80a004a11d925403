package phpjvm.stdlib.curl;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.stdlib.core.OpaqueObject;

/** A share handle. Of the data that libcurl can share, only cookies affect results. */
@BuiltinClass(
        value = "CurlShareHandle",
        flags = OpaqueObject.CLASS_FLAGS,
        instantiationError = "Cannot directly construct CurlShareHandle, use curl_share_init() instead")
public final class CurlShareHandle extends OpaqueObject {
    @Nullable
    CookieJar cookies;

    long errorCode;

    public CurlShareHandle(PhpClass cls) {
        super(cls);
    }
}
