# From pivot, which does not replace this file once it is edited: e4574cd95a3c107e
# To draw the plot again, run: gnuplot speed-up-uniform-0.10.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-uniform-0.10.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.10.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.10.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        13.0705     10.4684     14.244
7        31.9081     28.091      33.3969
10       67.3077     62.6749     73.0309
14       142.345     137.001     149.3
20       201.299     138.074     233.542
28       333.333     289.19      371.324
40       487.516     453.248     541.597
56       713.998     645.883     752.309
75       688.172     627.535     780.302
100      909.836     825.086     1031.67
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        10.5        9.21079     11.398
7        20.4299     17.8515     32.5163
10       57.377      46.7133     63.6192
14       124.857     115.758     135.669
20       200.431     141.129     239.122
28       317.158     302.711     383.754
40       510.316     408.486     581.163
56       724.208     617.046     773.655
75       677.249     621.996     751.229
100      944.681     830.888     1039.86
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        7.66423     6.7689      8.26196
7        20.3378     18.4894     20.9615
10       39.4737     27.5518     43.1143
14       69.0363     68.0317     70.5206
20       67.8832     56.3318     69.4092
28       80.9735     75.3242     85.9168
40       18.7374     18.3793     19.0746
56       18.7566     18.6695     19.1177
75       18.5776     18.1093     18.9118
100      19.1379     18.4108     19.7963
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        3.9375      3.70604     4.04051
7        8.36111     7.86752     8.56148
10       10.7692     9.59545     11.0771
14       15.5516     14.6985     16.1058
20       22.6277     16.516      23.3434
28       27.1513     25.6982     29.0765
40       35.3333     34.4813     35.8001
56       38.7432     38.5165     39.6038
75       26.7223     25.9384     27.2667
100      29.7987     29.0997     31.1693
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        3.80435     3.66136     3.94251
7        7.85217     7.52343     7.97332
10       10.7143     10.2684     11.2543
14       16.306      14.6929     17.0203
20       21.3793     19.7181     23.3497
28       32.2751     30.1962     35.4525
40       44.7527     39.7779     47.719
56       61.6522     49.9609     66.7081
75       79.0123     70.4723     84.9975
100      90.6122     70.196      108.573
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.558511    0.545412    0.570584
7        0.56087     0.546291    0.576858
10       0.522388    0.508834    0.530963
14       0.373504    0.35893     0.379947
20       0.486911    0.453278    0.500394
28       0.571875    0.55562     0.608842
40       0.607201    0.567111    0.623046
56       0.627434    0.603042    0.646621
75       0.65641     0.632149    0.669461
100      0.658754    0.645688    0.680115
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.24506     1.18999     1.27488
7        1.40435     1.35622     1.44575
10       1.26506     1.22822     1.28354
14       1.18428     1.16732     1.19432
20       1.11111     1.06537     1.14894
28       1.0578      1.00646     1.11617
40       1.01644     0.974521    1.02128
56       0.96594     0.925184    0.999578
75       0.969697    0.919018    0.98132
100      0.956897    0.933162    0.994003
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.897436    0.884895    0.941052
7        0.944561    0.923378    0.964233
10       0.941704    0.926005    0.961216
14       0.943844    0.93617     0.954944
20       0.95679     0.87842     0.968936
28       0.943299    0.914121    1.00615
40       0.9275      0.896168    0.944689
56       0.917206    0.908702    0.94491
75       0.934307    0.90883     0.9633
100      0.925       0.914762    0.936993
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on uniform:0.10' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.24851 : 1501.9]
set ytics ('1×' 1, '10×' 10, '100×' 100, '1000×' 1000)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.103, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.067, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.032, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.103, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.067, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.032, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.103, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.067, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.032

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2204, screen 0.5160
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.82008 : 1.5486]
set ytics ('1×' 1, '1.2×' 1.2, '1.4×' 1.4)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle
unset multiplot
unset output
