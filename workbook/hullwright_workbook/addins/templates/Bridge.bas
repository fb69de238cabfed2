' Carries a call and its workbook's tables to Python. Nothing else is taken from that workbook:
' no setting, no sheet of code and no folder, so one from a stranger cannot run anything.
Option Explicit
Option Private Module

Public Function HullwrightCall(ByVal FunctionName As String, ParamArray Arguments()) As Variant
    Dim server As Object, values As Variant, reply As Variant, i As Long
    On Error GoTo NoAnswer
    Application.Volatile  ' Excel does not know that the function reads tables.
    values = Array()
    If UBound(Arguments) >= 0 Then ReDim values(0 To UBound(Arguments))
    For i = 0 To UBound(Arguments)
        If IsObject(Arguments(i)) Then
            values(i) = UsedPart(Arguments(i)).Value2
        ElseIf IsMissing(Arguments(i)) Then
            values(i) = ""
        Else
            values(i) = Arguments(i)
        End If
    Next
    Set server = PythonServer()
    reply = server.CallUDF("@module", "call", _
        Array(FunctionName, values, Areas(NamesRead(server, FunctionName))))
    If reply(0) = 0 Then HullwrightCall = reply(1) Else HullwrightCall = CVErr(reply(0))
    Exit Function
NoAnswer:
    HullwrightCall = CVErr(xlErrValue)
    If FunctionName = "@why" Then HullwrightCall = Err.Description
End Function

Private Function NamesRead(ByVal server As Object, ByVal FunctionName As String) As Variant
    Static known As Collection
    Dim listed As String
    If known Is Nothing Then Set known = New Collection
    On Error Resume Next
    listed = known(FunctionName)
    On Error GoTo 0
    If listed = "" Then
        listed = server.CallUDF("@module", "names", Array(FunctionName))
        known.Add listed, FunctionName
    End If
    NamesRead = Split(listed)
End Function

Private Function Areas(ByVal wanted As Variant) As Variant
    Dim book As Workbook, area As Range, found() As Variant, i As Long
    Set book = CallingBook()
    ReDim found(0 To UBound(wanted))
    For i = 0 To UBound(wanted)
        Set area = NamedRange(book, wanted(i))
        If Not area Is Nothing Then found(i) = Array(area.Row, area.Value2)
    Next
    Areas = found
End Function

Private Function CallingBook() As Workbook
    If TypeName(Application.Caller) = "Range" Then
        Set CallingBook = Application.Caller.Worksheet.Parent
    Else
        Set CallingBook = ActiveWorkbook
    End If
End Function

Private Function NamedRange(ByVal book As Workbook, ByVal wanted As String) As Range
    Dim found As Name
    On Error GoTo Absent
    Set found = book.Names(wanted)
    ' Excel prefers the active sheet's own name, such as a design's list of weapons.
    If InStr(found.Name, "!") > 0 Then
        For Each found In book.Names
            If LCase$(found.Name) = wanted Then Exit For
        Next
    End If
    If LCase$(found.Name) = wanted Then Set NamedRange = UsedPart(found.RefersToRange)
Absent:
End Function

' A range may cover whole columns.
Private Function UsedPart(ByVal whole As Range) As Range
    Set UsedPart = whole
    If whole.CountLarge <= @large_range Then Exit Function
    Set UsedPart = Application.Intersect(whole, whole.Worksheet.UsedRange)
    If UsedPart Is Nothing Then Set UsedPart = whole.Resize(2, 1)
End Function
