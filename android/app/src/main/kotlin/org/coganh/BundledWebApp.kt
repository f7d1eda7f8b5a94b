package org.coganh

import android.content.res.AssetManager
import org.coganh.core.WebApp
import java.io.InputStream

/** The web app among the APK's assets, for a friend nearby. */
class BundledWebApp(private val assets: AssetManager) : WebApp {
    override fun file(path: String): ByteArray? =
        runCatching { assets.open("web/$path").use(InputStream::readBytes) }.getOrNull()
}
