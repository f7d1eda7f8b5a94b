plugins {
    id("com.android.application")
}

val checkout: File = rootDir.parentFile
val generated: File = checkout.resolve("target/android")

/** Android Studio, started from the Dock or a launcher, has none of the shell's PATH. */
val cargoFolders: List<File> = listOfNotNull(
    System.getenv("CARGO_HOME")?.let { "$it/bin" },
    "${System.getProperty("user.home")}/.cargo/bin",
    "/opt/homebrew/opt/rustup/bin",
    "/opt/homebrew/bin",
    "/usr/local/bin",
).let { System.getenv("PATH").orEmpty().split(File.pathSeparator) + it }.filter { it.isNotEmpty() }.map { File(it) }

fun Exec.cargo(vararg arguments: String) {
    val folder: File = cargoFolders.firstOrNull { it.resolve("cargo").canExecute() }
        ?: throw GradleException("The app's core is written in Rust. Install it from https://rustup.rs and sync again.")
    workingDir = checkout
    // The build calls cargo, rustc and rustup in its turn.
    environment("PATH", (listOf(folder) + cargoFolders).joinToString(File.pathSeparator))
    commandLine(folder.resolve("cargo").path, *arguments)
}

android {
    namespace = "org.coganh"
    compileSdk = 36

    defaultConfig {
        minSdk = 26
        targetSdk = 36
        versionName = "1.0.0"
        versionCode = 10000
        ndk.abiFilters += listOf("arm64-v8a", "armeabi-v7a", "x86_64")
    }

    sourceSets.getByName("main") {
        kotlin.directories += generated.resolve("bindings").path
        assets.directories += generated.resolve("assets").path
        jniLibs.directories += generated.resolve("jniLibs").path
    }

    buildTypes.getByName("release") {
        isMinifyEnabled = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    // Compressed, the native libraries take less than half the room in the APK.
    packaging.jniLibs.useLegacyPackaging = true
    testOptions.unitTests.isIncludeAndroidResources = true
}

dependencies {
    implementation("net.java.dev.jna:jna:5.19.1@aar")
    testImplementation("net.java.dev.jna:jna:5.19.1")
    testImplementation("junit:junit:4.13.2")
    testImplementation("org.robolectric:robolectric:4.18.1")
}

val buildCore: TaskProvider<Exec> = tasks.register<Exec>("buildCore") {
    cargo("xtask", "android", "--core-only")
}

val buildServer: TaskProvider<Exec> = tasks.register<Exec>("buildServer") {
    cargo("build", "--package", "coganh")
}

tasks.named("preBuild") { dependsOn(buildCore) }

tasks.withType<Test>().configureEach {
    dependsOn(buildServer)
    jvmArgs(listOf("java.io", "java.lang", "jdk.internal.access").map { "--add-opens=java.base/$it=ALL-UNNAMED" })
    systemProperty("jna.library.path", generated.resolve("bindings"))
    systemProperty("coganh.program", checkout.resolve("target/debug/coganh"))
    systemProperty("coganh.scenarios", checkout.resolve("tests/scenarios"))
    systemProperty("coganh.screenshots", generated.resolve("screenshots"))
}
