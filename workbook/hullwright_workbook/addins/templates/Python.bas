' Starts xlwings' COM server, in place of xlwings' own VBA, which obeys the active workbook.
Option Explicit
Option Private Module

#If Win64 Then
    Private Const LIBRARY As String = "xlwings64-@version.dll"
    Private Declare PtrSafe Function XLPyDLLActivateAuto Lib "xlwings64-@version.dll" ( _
        ByRef Result As Variant, ByVal CommandLine As String, ByVal Mode As Long) As Long
#Else
    Private Const LIBRARY As String = "xlwings32-@version.dll"
    Private Declare PtrSafe Function XLPyDLLActivateAuto Lib "xlwings32-@version.dll" ( _
        ByRef Result As Variant, ByVal CommandLine As String, ByVal Mode As Long) As Long
#End If
Private Declare PtrSafe Function LoadLibraryA Lib "kernel32" (ByVal FileName As String) As LongPtr

Private Const START_IF_NEEDED As Long = 1

Public Function PythonServer() As Object
    Static commandLine As String
    Dim result As Variant
    ' -E and -P keep PYTHONPATH and the current folder, often a workbook's, off Python's path.
    If commandLine = "" Then commandLine = """" & Interpreter() & """ -E -P -c " & _
        """import xlwings; xlwings.serve('$(CLSID)')"""
    If XLPyDLLActivateAuto(result, commandLine, START_IF_NEEDED) <> 0 Then Err.Raise 1000, , result
    Set PythonServer = result
End Function

' The Python that built this file or else one on PATH, with its xlwings library loaded.
Private Function Interpreter() As String
    Dim folder As Variant
    Interpreter = @interpreter
    If Loaded(@library_folder) Then Exit Function
    For Each folder In Split(Environ("PATH"), ";")
        Interpreter = folder & "\python.exe"
        If Loaded(folder) Then Exit Function
        If LCase$(folder) Like "*\scripts" Then  ' A virtual environment.
            If Loaded(folder & "\..") Then Exit Function
        End If
    Next
    Err.Raise 1000, , "No Python with xlwings @version was found. Run: hullwright addin install"
End Function

' A relative path would be looked up in the current folder.
Private Function Loaded(ByVal folder As String) As Boolean
    If folder Like "?:\*" Or folder Like "\\*" Then
        Loaded = LoadLibraryA(folder & "\" & LIBRARY) <> 0
    End If
End Function
