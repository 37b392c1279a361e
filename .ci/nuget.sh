#!/usr/bin/env bash
# The NuGet package, from the archives of the install and windows steps, in projects named Sudoku.
. .ci/common.sh
. .ci/cross-tools.sh
. .ci/msvc/kit.sh

export DOTNET_ROOT=$tools/packaging/lib/dotnet DOTNET_CLI_HOME=$work NUGET_PACKAGES=$work/packages
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
export PATH=$DOTNET_ROOT:$PATH TMPDIR=$work
prepare_wine
prepare_msvc
cd "$work"
mkdir feed
echo '<configuration><packageSources><clear/><add key="local" value="feed"/></packageSources></configuration>' >nuget.config

pack=(python3 "$root/packaging/nuget/pack.py" feed "$archives"/*-x86_64-unknown-linux-gnu.tar.gz)
refuses 'include visual-studio' "${pack[@]}"
quietly "${pack[@]}" "$archives"/*-visual-studio.zip

quietly dotnet new console --name Sudoku --no-update-check
blocks csharp "$root/packaging/nuget/README.md" >Sudoku/Program.cs
quietly dotnet add Sudoku package libsudoku
quietly dotnet build Sudoku --output built -warnaserror
package=$(echo "$NUGET_PACKAGES"/libsudoku/*)
cmp "$root/LICENSE-THIRD-PARTY" "$package/LICENSE-THIRD-PARTY"
diff <(grep -oP 'extern \w+ \Ksudoku_\w+' "$package/csharp/Native.cs" | sort) <(api_functions) ||
    fail "Native.cs differs from abi/baseline.txt"
runs_demo dotnet "$work/built/Sudoku.dll"
runs_demo wine64 "$tools/dotnet-win64/dotnet/dotnet.exe" "Z:$work/built/Sudoku.dll" </dev/null

# .NET Framework's side of it: the older language under Mono, and the DLLs that its projects copy.
mcs -warnaserror -langversion:7 -out:Sudoku.exe Sudoku/Program.cs "$package"/csharp/*.cs
LD_LIBRARY_PATH=$package/runtimes/linux-x64/native runs_demo mono "$work/Sudoku.exe"
dotnet msbuild "$package/build/libsudoku.targets" -p:TargetFrameworkIdentifier=.NETFramework -getItem:None |
    grep -oP '"FullPath": "\K[^"]+' | xargs ls | grep -c sudoku_native.dll | grep -x 2

cp "$root/.ci/msvc/Sudoku.proj" .
msbuild=(dotnet msbuild Sudoku.proj "-p:Package=$package" "-p:Source=$root/examples/c/demo.c")
while read -r -u 3 platform processor wine; do
    quietly "${msbuild[@]}" "-p:Platform=$platform" "-p:Triple=$processor-pc-windows-msvc" "-p:OutDir=$platform/"
    cp built/Sudoku.dll "$platform/"
    runs_demo "$wine" "$work/$platform/Sudoku.exe"
done 3<<PLATFORMS
x64 x86_64 wine64
Win32 i686 wine32
PLATFORMS
refuses 'not for ARM64' "${msbuild[@]}" -p:Platform=ARM64
